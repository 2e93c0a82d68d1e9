package org.quadbench.statistics;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Curve.Check;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Verdict;

/** Compares the measured means of a series with its exact means, over all its sizes at once. */
public final class Verdicts {
  /** How often a right theory may be refuted by all sizes together, and again by any one. */
  private static final double FALSE_ALARM = 1e-4;

  /** Agreement means little unless the ratio is known to within this. */
  private static final double PRECISE = 0.25;

  /** How often a 95% interval is allowed to miss, since tails make it approximate. */
  private static final double MISS_RATE = 0.1;

  /** At most one value in this many exceeds this multiple of the mean (Markov's inequality). */
  private static final double MARKOV = 50;

  private static final String BEYOND_CHANCE = ", which is more than chance explains";

  private final Nature nature;

  /** The sizes with an exact mean. */
  private final List<Point> all;

  /** Those where chance plays no part: one value of a fixed rule, or an error that must be 0. */
  private final List<Point> fixed;

  /** Those with a mean of random draws. */
  private final List<Point> drawn;

  /** Whether none of those shows signs of a tail, and what they say together. */
  private final boolean tame;

  private final Evidence evidence;

  private Verdicts(List<Point> points, Nature nature) {
    this.nature = nature;
    all = points.stream().filter(p -> !Double.isNaN(p.expected())).toList();
    Predicate<Point> isFixed =
        p -> (!nature.random() && p.repetitions() == 1) || (!nature.signed() && p.expected() == 0);
    List<Point> measured =
        all.stream().filter(p -> Double.isFinite(p.mean() - p.expected())).toList();
    fixed = measured.stream().filter(isFixed).toList();
    drawn =
        measured.stream()
            .filter(isFixed.negate())
            .filter(p -> !nature.signed() || p.repetitions() >= Interval.FEWEST_DRAWS)
            .toList();
    tame = drawn.stream().noneMatch(Evidence::mayHideTail);
    evidence = drawn.isEmpty() ? Evidence.FITS : Evidence.of(drawn, nature, FALSE_ALARM);
  }

  /** The check of one series. */
  public static Check of(List<Point> points, Nature nature) {
    Verdicts verdicts = new Verdicts(points, nature);
    return verdicts.all.isEmpty() ? Check.NONE : verdicts.check();
  }

  /** Whether theory shows that the draws at these sizes lack rare large errors. */
  static boolean missTail(List<Point> points, Nature nature) {
    return new Verdicts(points, nature).evidence.isOpen();
  }

  private Check check() {
    return whyRefuted()
        .map(reason -> check(Verdict.DISAGREES, reason))
        .or(() -> whyInconclusive().map(reason -> check(Verdict.INCONCLUSIVE, reason)))
        .orElseGet(() -> check(Verdict.AGREES, whyAgreed()));
  }

  /**
   * With the ratio to the exact means and its 95% interval, from the random draws if there are any.
   */
  private Check check(Verdict verdict, String reason) {
    List<Point> pooled =
        (drawn.isEmpty() ? fixed : drawn).stream().filter(p -> p.expected() != 0).toList();
    if (pooled.isEmpty()) {
      return new Check(verdict, reason, Double.NaN, Double.NaN, Double.NaN);
    }
    Pooled ratio = Pooled.of(pooled);
    Interval interval = interval(ratio);
    return new Check(verdict, reason, ratio.ratio(), interval.low(), interval.high());
  }

  private Interval interval(Pooled ratio) {
    if (drawn.isEmpty()) {
      return new Interval(ratio.ratio() - ratio.doubt(), ratio.ratio() + ratio.doubt());
    }
    Interval interval = ratio.interval(0.05);
    if (nature.signed() || Double.isNaN(interval.low())) {
      return interval;
    }
    boolean open =
        evidence.isOpen() || 2 * drawn.stream().filter(Interval::heavy).count() > drawn.size();
    return new Interval(
        Math.max(0, interval.low()), open ? Double.POSITIVE_INFINITY : interval.high());
  }

  private Optional<String> whyRefuted() {
    return gapAtFirst(fixed, p -> Math.abs(p.mean() - p.expected()) > 2 * p.scatter().doubt())
        .or(() -> gapWith(Evidence.REFUTES).map(gap -> gap + BEYOND_CHANCE));
  }

  /** The gap that gives this evidence, over all sizes or at one of them. */
  private Optional<String> gapWith(Evidence wanted) {
    return evidence == wanted
        ? Optional.of(gap())
        : gapAtFirst(drawn, p -> evidenceAlone(p) == wanted);
  }

  private Evidence evidenceAlone(Point point) {
    if (point.repetitions() >= Interval.FEWEST_DRAWS
        && !nature.signed()
        && point.median() > MARKOV * point.expected()) {
      return Evidence.REFUTES;
    }
    // A tail that shows at one size is at the others too, however tame they look.
    boolean above = !nature.signed() && point.mean() > point.expected();
    return point.repetitions() >= Interval.ENOUGH_DRAWS && (above || tame)
        ? Evidence.of(List.of(point), nature, FALSE_ALARM / 100 / drawn.size())
        : Evidence.FITS;
  }

  private Optional<String> whyInconclusive() {
    return gapWith(Evidence.PEAK)
        .map(
            gap ->
                gap
                    + BEYOND_CHANCE
                    + ": either the exact mean is wrong, or no node has hit a narrow peak of the integrand")
        .or(() -> Optional.of(obstacle()).filter(reason -> !reason.isEmpty()));
  }

  /** What else stands in the way of agreement, or nothing. */
  private String obstacle() {
    if (2 * compared() < all.size()) {
      long lacking = all.stream().filter(p -> Double.isNaN(p.mean())).count();
      return 2 * lacking > all.size() - compared()
          ? lacking + " of " + all.size() + " sizes have no mean to rely on"
          : "there are too few draws";
    }
    if (drawn.isEmpty()) {
      return "";
    }
    if (draws() < Interval.FEWEST_DRAWS) {
      return "there are too few draws";
    }
    if (evidence == Evidence.TAIL) {
      return gap() + ", but the draws may have missed rare large errors";
    }
    if (evidence == Evidence.BORDERLINE) {
      return gap() + ", which chance rarely gives; more repetitions would settle it";
    }
    if (!nature.signed()) {
      Interval interval = interval(Pooled.of(drawn));
      if (Double.isInfinite(interval.high())) {
        return "the errors have too heavy a tail for their mean to be measured";
      }
      if (interval.high() - interval.low() > 2 * PRECISE) {
        return "the ratio is not known to within 25%; more repetitions would settle it";
      }
    }
    int misses = (int) drawn.stream().filter(Verdicts::misses).count();
    BinomialDistribution chance = new BinomialDistribution(null, drawn.size(), MISS_RATE);
    return chance.cumulativeProbability(misses - 1) > 0.999
        ? "the intervals miss the exact mean at " + misses + " of " + drawn.size() + " sizes"
        : "";
  }

  private static boolean misses(Point point) {
    return Math.abs(point.mean() - point.expected()) > point.scatter().doubt()
        && (point.expected() < point.meanLow() || point.expected() > point.meanHigh());
  }

  private String whyAgreed() {
    String ofFixed =
        fixed.isEmpty() ? "the errors are 0 but for rounding" : "the values equal the exact ones";
    return (drawn.isEmpty() ? ofFixed : "the gap is within chance over " + draws() + " draws")
        + (compared() == all.size()
            ? ""
            : ", at the " + compared() + " of " + all.size() + " sizes that have a mean");
  }

  /**
   * The number of sizes that say something. Errors at rounding level confirm an exact mean of 0.
   */
  private long compared() {
    long vanishing =
        all.stream()
            .filter(p -> p.expected() == 0 && Double.isNaN(p.mean()))
            .filter(p -> p.rounding() > 0 && p.rounding() == p.repetitions())
            .count();
    return fixed.size() + drawn.size() + vanishing;
  }

  private long draws() {
    return drawn.stream().mapToLong(Point::repetitions).sum();
  }

  private String gap() {
    if (nature.signed()) {
      return "the means lie to one side of the exact ones";
    }
    double ratio = Pooled.of(drawn).ratio();
    int digits = Math.abs(ratio - 1) < 0.01 ? 7 : 3;
    return "the means are " + Decimal.of(ratio, digits) + " times the exact ones";
  }

  private static Optional<String> gapAtFirst(List<Point> points, Predicate<Point> test) {
    return points.stream().filter(test).findFirst().map(Verdicts::gapAt);
  }

  private static String gapAt(Point p) {
    String means = Decimal.of(p.mean(), 7) + " and the exact one " + Decimal.of(p.expected(), 7);
    return "at N = " + p.n() + " the mean is " + means;
  }
}
