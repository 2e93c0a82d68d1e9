package org.quadbench.report;

import java.util.List;
import java.util.Optional;

/**
 * The summary of one series.
 *
 * @param signed whether the metric takes both signs
 * @param points by increasing N
 * @param rate over the default window; empty if too few points can be fitted
 */
public record Curve(
    SeriesName name, boolean signed, List<Point> points, Optional<Rate> rate, Verdict verdict) {

  /**
   * The trials at one size. A statistic that does not exist is NaN.
   *
   * @param tail r_N, on the metric's scale
   * @param nextEigenvalue σ_{N+1}, on the metric's scale
   */
  public record Point(
      int n,
      long repetitions,
      long rounding,
      long unresolved,
      long failed,
      double mean,
      double meanLow,
      double meanHigh,
      double median,
      double q10,
      double q90,
      double geometricMean,
      double expected,
      double tail,
      double nextEigenvalue) {}

  /** The line log error = intercept + rate·log N, or + rate·N if geometric; natural logarithms. */
  public record Rate(
      boolean geometric,
      double rate,
      double low,
      double high,
      double intercept,
      int from,
      int to) {}

  /** How the sample means compare with the exact ones. */
  public enum Verdict {
    NO_THEORY,
    AGREES,
    DISAGREES,
    INCONCLUSIVE
  }
}
