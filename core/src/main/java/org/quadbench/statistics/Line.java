package org.quadbench.statistics;

import java.util.stream.IntStream;

/**
 * The least-squares line y = intercept + slope·x.
 *
 * @param residual the sum of squared residuals
 * @param centre the mean of x
 * @param spread Σ (x − centre)²
 */
record Line(double slope, double intercept, double residual, double centre, double spread) {

  /** Through at least two points with distinct x. */
  static Line through(double[] x, double[] y) {
    int m = x.length;
    double meanX = 0;
    double meanY = 0;
    for (int i = 0; i < m; i++) {
      meanX += (x[i] - meanX) / (i + 1);
      meanY += (y[i] - meanY) / (i + 1);
    }
    double xx = 0;
    double xy = 0;
    for (int i = 0; i < m; i++) {
      xx += (x[i] - meanX) * (x[i] - meanX);
      xy += (x[i] - meanX) * (y[i] - meanY);
    }
    double slope = xy / xx;
    double residual = 0;
    for (int i = 0; m > 2 && i < m; i++) {
      double r = y[i] - meanY - slope * (x[i] - meanX);
      residual += r * r;
    }
    return new Line(slope, meanY - slope * meanX, residual, meanX, xx);
  }

  /** What the line through the points leaves of each y. */
  static double[] residuals(double[] x, double[] y) {
    Line line = through(x, y);
    return IntStream.range(0, x.length)
        .mapToDouble(i -> y[i] - line.intercept - line.slope * x[i])
        .toArray();
  }

  /** The weight of the point at x in the slope, which is Σ weight(x_i)·y_i. */
  double weight(double x) {
    return (x - centre) / spread;
  }
}
