package org.quadbench.report;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The summary of one series. Throughout, a number is NaN if it does not exist, or if trials without
 * a value to rely on could change it by more than 1%. Intervals are at 95%, and may be unbounded.
 *
 * @param signed whether the metric takes both signs
 * @param points by increasing N
 * @param rate of the mean over the default window; empty if the points support none
 * @param comparisons at every N, with the baseline and with each method that a figure is relative
 *     to; none with itself
 */
public record Curve(
    SeriesName name,
    boolean signed,
    List<Point> points,
    Optional<Rate> rate,
    Check check,
    List<Comparison> comparisons) {

  /** How the measured means compare with the exact ones. */
  public Verdict verdict() {
    return check.verdict();
  }

  /** The trials with n nodes, if the series has that size. */
  public Optional<Point> at(int n) {
    return points.stream().filter(point -> point.n() == n).findFirst();
  }

  /** The comparison at n nodes with the method that has this label. */
  public Optional<Comparison> against(String label, int n) {
    return comparisons.stream().filter(c -> c.n() == n && c.other().equals(label)).findFirst();
  }

  /**
   * The trials at one size.
   *
   * @param mean the best unbiased estimate of the true mean, which uses any companion draws
   * @param sampleMean the plain mean of the values
   * @param sd their standard deviation
   * @param bound at least |mean|, whatever the doubtful trials hold; it may be infinite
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
      double nextEigenvalue,
      double sampleMean,
      double sd,
      double bound,
      Scatter scatter) {

    /** Its numbers by their names in summary.csv, in that file's order. */
    public static final ImmutableMap<String, ToDoubleFunction<Point>> COLUMNS =
        ImmutableMap.<String, ToDoubleFunction<Point>>builder()
            .put("n", Point::n)
            .put("repetitions", Point::repetitions)
            .put("unresolved", Point::unresolved)
            .put("failed", Point::failed)
            .put("mean", Point::mean)
            .put("mean_low", Point::meanLow)
            .put("mean_high", Point::meanHigh)
            .put("median", Point::median)
            .put("q10", Point::q10)
            .put("q90", Point::q90)
            .put("geometric_mean", Point::geometricMean)
            .put("expected", Point::expected)
            .put("established", Point::established)
            .put("sample_mean", Point::sampleMean)
            .put("sd", Point::sd)
            .buildOrThrow();

    /** The number of trials whose status is ok. */
    public long established() {
      return repetitions - rounding - unresolved - failed;
    }

    /** Whether some trial has another status. */
    public boolean doubtful() {
      return established() < repetitions;
    }
  }

  /**
   * How far a point's mean may be from the true one, which rates and verdicts build on.
   *
   * @param error its standard error; NaN for a single random draw, and 0 if nothing is random
   * @param skew its skewness, which is that of one term over √repetitions
   * @param logError the standard error of log |mean|
   * @param doubt the most that the errors of the values themselves can move it
   */
  public record Scatter(double error, double skew, double logError, double doubt) {
    /** For a point without a mean. */
    public static final Scatter UNKNOWN =
        new Scatter(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
  }

  /**
   * The line log error = intercept + rate·log N, or + rate·N if geometric; natural logarithms.
   *
   * @param partial whether the curve has sizes that the fit leaves out, so that the window {@code
   *     from} to {@code to} must be shown with the rate
   */
  public record Rate(
      boolean geometric,
      double rate,
      double low,
      double high,
      double intercept,
      int from,
      int to,
      boolean partial) {}

  /**
   * The check against theory.
   *
   * @param reason plain text that follows the verdict and a colon
   * @param ratio of the measured to the exact mean, over all sizes
   */
  public record Check(Verdict verdict, String reason, double ratio, double low, double high) {
    /** For a series without exact means. */
    public static final Check NONE =
        new Check(Verdict.NO_THEORY, "", Double.NaN, Double.NaN, Double.NaN);
  }

  /** How the measured means compare with the exact ones. */
  public enum Verdict {
    NO_THEORY,
    AGREES,
    DISAGREES,
    INCONCLUSIVE;

    /** The word in tables. */
    public String text() {
      return FigureSpec.word(this).replace('-', ' ');
    }
  }

  /**
   * A series against another method with the same kernel, target and metric, at one size.
   *
   * @param other that method's label
   * @param paired whether both have the same nodes in every repetition
   * @param ratio of this series' mean to the other's
   * @param wins the share of repetitions in which this series has the smaller magnitude
   */
  public record Comparison(
      int n, String other, boolean paired, double ratio, double low, double high, double wins) {}
}
