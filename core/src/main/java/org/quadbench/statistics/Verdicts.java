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
    // Draws that are nearly all equal say nothing of the size of a rare other value.
    boolean lumped = point.q10() == point.q90();
    if (lumped && !(expected > 0 && expected < low)) {
      return Comparison.BLIND;
    }
    double reach = expected < low ? low - mean : high - mean;
    return Math.abs(expected - mean) > FAR * Math.max(Math.abs(reach), spread(point))
        ? Comparison.FAR_OUTSIDE
        : Comparison.OUTSIDE;
  }

  /** Half the interval's width where it is bounded, since an end may coincide with the mean. */
  private static double spread(Point point) {
    double width = point.meanHigh() - point.meanLow();
    return Double.isFinite(width) ? width / 2 : 0;
  }
}
