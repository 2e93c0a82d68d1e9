package org.quadbench.statistics;

/** A 95% confidence interval. Both ends are NaN where there is none. */
record Interval(double low, double high) {
  static final Interval NONE = new Interval(Double.NaN, Double.NaN);
  private static final int FEWEST_DRAWS = 10;

  /** The interval for the mean of the values' distribution. It contains the sample mean. */
  static Interval ofMean(Sorted values, double mean, boolean signed) {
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
    Interval tailed = withParetoTail(values);
    return new Interval(Math.min(mean, Math.max(0, tailed.low)), Math.max(mean, tailed.high));
  }

  /**
   * Treats the top k = √R values as a Pareto tail above the next value u, whose mean is u/(1 − ξ).
   * With Hill's estimate ξ̂ = mean log(value/u), kξ̂/ξ has the law Gamma(k).
   */
  private static Interval withParetoTail(Sorted values) {
    int size = values.size();
    int k = (int) Math.sqrt(size);
    int kept = size - k;
    double u = values.at(kept - 1);
    double capped = values.mean(kept, u);
    double cappedLow = capped - margin(values, kept, u, capped);
    double xi = 0;
    for (int i = kept; i < size; i++) {
      xi += StrictMath.log(values.at(i) / u) / k;
    }
    if (u <= 0 || xi >= 1) {
      return new Interval(cappedLow, Double.POSITIVE_INFINITY);
    }
    double tailMean = u / (1 - xi);
    double centre = values.mean(kept, tailMean);
    double margin = margin(values, kept, tailMean, centre);
    double xiLow = k * xi / Quantiles.gamma(k, 0.975);
    double xiHigh = k * xi / Quantiles.gamma(k, 0.025);
    double share = (double) k / size;
    double down = share * (tailMean - u / (1 - xiLow));
    double up = xiHigh >= 1 ? Double.POSITIVE_INFINITY : share * (u / (1 - xiHigh) - tailMean);
    return new Interval(
        Math.max(cappedLow, centre - StrictMath.hypot(margin, down)),
        centre + StrictMath.hypot(margin, up));
  }

  private static double margin(Sorted values, int kept, double top, double mean) {
    return Quantiles.student(values.size() - 1, 0.975) * values.standardError(kept, top, mean);
  }
}
