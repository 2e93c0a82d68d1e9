package org.quadbench.statistics;

import java.util.Collections;
import java.util.List;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Verdict;

/** Compares the sample means of a series with its exact means, over all its sizes at once. */
public final class Verdicts {
  /** What the status {@code ok} promises of each value. */
  private static final double ACCURACY = 1e-6;

  /** How often a 95% interval is allowed to miss, since tails make it approximate. */
  private static final double MISS_RATE = 0.1;

  /** A miss by this many times the interval's reach from the mean is not chance. */
  private static final double FAR = 4;

  /** With R draws the factor is larger by this over R, as few draws may well lack the tail. */
  private static final double FEW_DRAWS = 1000;

  /** At most one value in this many exceeds this multiple of the mean (Markov's inequality). */
  private static final double MARKOV = 50;

  private enum Comparison {
    /** Nothing can be said. */
    BLIND,
    /** Inside an interval that is unbounded. */
    OPEN,
    INSIDE,
    OUTSIDE,
    FAR_OUTSIDE
  }

  private Verdicts() {}

  /**
   * The verdict on one series.
   *
   * @param random whether its sampler is; the one value of any other is its exact mean
   */
  public static Verdict of(List<Point> points, boolean random) {
    List<Comparison> all =
        points.stream()
            .filter(point -> !Double.isNaN(point.expected()))
            .map(point -> compare(point, random))
            .toList();
    if (all.isEmpty()) {
      return Verdict.NO_THEORY;
    }
    int compared = all.size() - Collections.frequency(all, Comparison.BLIND);
    int misses = Collections.frequency(all, Comparison.OUTSIDE);
    double chance =
        1 - new BinomialDistribution(null, compared, MISS_RATE).cumulativeProbability(misses - 1);
    if (all.contains(Comparison.FAR_OUTSIDE) || chance < 1e-3) {
      return Verdict.DISAGREES;
    }
    boolean enough = 3 * Collections.frequency(all, Comparison.INSIDE) >= all.size();
    return enough && chance > 0.02 ? Verdict.AGREES : Verdict.INCONCLUSIVE;
  }

  private static Comparison compare(Point point, boolean random) {
    double mean = point.mean();
    double expected = point.expected();
    // The trials that fail are not a random part of the sample.
    if (point.failed() + point.unresolved() > 0 || point.repetitions() == 0) {
      return Comparison.BLIND;
    }
    if (2 * point.rounding() > point.repetitions()) {
      boolean exact = expected == 0 && point.rounding() == point.repetitions();
      return exact ? Comparison.INSIDE : Comparison.BLIND;
    }
    double slack = ACCURACY * Math.abs(expected);
    if (!random) {
      return Math.abs(mean - expected) <= slack ? Comparison.INSIDE : Comparison.FAR_OUTSIDE;
    }
    double low = point.meanLow();
    double high = point.meanHigh();
    if (Double.isNaN(low) || Double.isInfinite(expected)) {
      return Comparison.BLIND;
    }
    if (expected >= low - slack && expected <= high + slack) {
      return Double.isFinite(high) ? Comparison.INSIDE : Comparison.OPEN;
    }
    return miss(point);
  }

  /** The exact mean is outside the interval. A sample that lacks its law's tail also does that. */
  private static Comparison miss(Point point) {
    double mean = point.mean();
    double expected = point.expected();
    double bulk = point.q90() - point.q10();
    if (expected > 0 && point.median() > MARKOV * expected) {
      return Comparison.FAR_OUTSIDE;
    }
    // Draws that are nearly all equal say nothing of the size of a rare other value, and Student's
    // interval, which signed errors have, falls short on the long side of a skewed law.
    boolean lumped = bulk == 0 && !(expected > 0 && expected < mean);
    boolean skewed = expected == 0 && (point.median() - mean) * Math.signum(mean) > bulk / 10;
    if (lumped || skewed) {
      return Comparison.BLIND;
    }
    double draws = (double) point.repetitions();
    double reach = Math.abs(mean - (expected < mean ? point.meanLow() : point.meanHigh()));
    double unit = Math.max(reach, bulk / Math.sqrt(draws));
    return Math.abs(expected - mean) > (FAR + FEW_DRAWS / draws) * unit
        ? Comparison.FAR_OUTSIDE
        : Comparison.OUTSIDE;
  }
}
