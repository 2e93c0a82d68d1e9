package org.quadbench.statistics;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.special.Erf;
import org.quadbench.report.Curve.Point;

/** A 95% confidence interval. Both ends are NaN where there is none. */
record Interval(double low, double high) {
  static final Interval NONE = new Interval(Double.NaN, Double.NaN);
  static final int FEWEST_DRAWS = 10;

  /** With this many draws an interval is unbounded for its tail, and not for want of draws. */
  static final int ENOUGH_DRAWS = 100;

  /**
   * The interval for the mean of the values' distribution. It contains the sample mean.
   *
   * @param bounded whether the values are known to have an upper bound
   */
  static Interval ofMean(Sorted values, double mean, boolean signed, boolean bounded) {
    int size = values.size();
    if (size < FEWEST_DRAWS || !Double.isFinite(mean)) {
      return NONE;
    }
    if (values.at(0) == values.at(size - 1)) {
      return new Interval(mean, mean);
    }
    if (signed) {
      double margin = margin(values, size - 1, values.at(size - 1), mean);
      return new Interval(mean - margin, mean + margin);
    }
    Interval tailed = withTail(values, mean, bounded);
    return new Interval(Math.min(mean, Math.max(0, tailed.low)), Math.max(mean, tailed.high));
  }

  /** Whether a signed metric's mean is 0, or cannot be told from it. */
  static boolean mayBeZero(Point point) {
    return (point.meanLow() < 0 && point.meanHigh() > 0) || point.expected() == 0;
  }

  /** Whether the draws show a tail that is too heavy for a standard error to mean anything. */
  static boolean heavy(Point point) {
    return point.repetitions() >= ENOUGH_DRAWS && point.meanHigh() == Double.POSITIVE_INFINITY;
  }

  /**
   * Replaces the top k = √R values by the mean of a tail that is fitted to them.
   *
   * <p>With u the next value and m the sample mean, Hill's estimate is ξ̂ = mean log((value + m)/(u
   * + m)), and kξ̂/ξ has the law Gamma(k). Without the shift by m, light tails would look heavy.
   */
  private static Interval withTail(Sorted values, double mean, boolean bounded) {
    int size = values.size();
    int k = values.tail();
    int kept = size - k;
    double share = (double) k / size;
    double u = values.at(kept - 1);
    double xi = 0;
    for (int i = kept; i < size; i++) {
      xi += StrictMath.log((values.at(i) / mean + 1) / (u / mean + 1)) / k;
    }
    DoubleUnaryOperator growth = bounded ? lognormal(share) : Interval::pareto;
    DoubleUnaryOperator tailMean = index -> u + (u + mean) * (growth.applyAsDouble(index) - 1);
    double capped = values.mean(kept, u);
    double cappedLow = capped - margin(values, kept, u, capped);
    double top = tailMean.applyAsDouble(xi);
    if (!Double.isFinite(top)) {
      return new Interval(cappedLow, Double.POSITIVE_INFINITY);
    }
    double centre = values.mean(kept, top);
    double margin = margin(values, kept, top, centre);
    double down = share * (top - tailMean.applyAsDouble(k * xi / Quantiles.gamma(k, 0.975)));
    double up = share * (tailMean.applyAsDouble(k * xi / Quantiles.gamma(k, 0.025)) - top);
    return new Interval(
        Math.max(cappedLow, centre - StrictMath.hypot(margin, down)),
        centre + StrictMath.hypot(margin, up));
  }

  /** The mean of a Pareto tail over its threshold, if the logarithm of that ratio has mean ξ. */
  private static double pareto(double xi) {
    return xi < 1 ? 1 / (1 - xi) : Double.POSITIVE_INFINITY;
  }

  /**
   * The same for the top share of a lognormal law, which stands in where a bound rules out a power
   * tail. With Q(z) = share and ξ = σ(φ(z)/Q(z) − z), it is exp(σ²/2 − σz) Q(z − σ)/Q(z).
   */
  private static DoubleUnaryOperator lognormal(double share) {
    double z = Quantiles.normal(1 - share);
    double excess = StrictMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI) / share - z;
    return xi -> {
      double sigma = xi / excess;
      double above = Erf.erfc((z - sigma) / Math.sqrt(2)) / 2;
      return Math.max(1, StrictMath.exp(sigma * (sigma / 2 - z)) * above / share);
    };
  }

  private static double margin(Sorted values, int kept, double top, double mean) {
    return Quantiles.student(values.size() - 1, 0.975) * values.standardError(kept, top, mean);
  }
}
