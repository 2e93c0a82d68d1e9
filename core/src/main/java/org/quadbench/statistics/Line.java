package org.quadbench.statistics;

/**
 * The least-squares line y = intercept + slope·x.
 *
 * @param residual the sum of squared residuals
 * @param margin half the width of the slope's 95% interval; NaN for two points
 */
record Line(double slope, double intercept, double residual, double margin) {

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
    double intercept = meanY - slope * meanX;
    if (m == 2) {
      return new Line(slope, intercept, 0, Double.NaN);
    }
    double residual = 0;
    double sandwich = 0;
    for (int i = 0; i < m; i++) {
      double dx = x[i] - meanX;
      double r = y[i] - meanY - slope * dx;
      double leverage = 1.0 / m + dx * dx / xx;
      residual += r * r;
      sandwich += dx * dx * r * r / (1 - leverage);
    }
    // The noise differs between sizes, which the sandwich (HC2) allows for; with few points it can
    // be small by chance, so the larger of it and the textbook variance counts.
    double variance = Math.max(residual / (m - 2) / xx, sandwich / (xx * xx));
    return new Line(
        slope, intercept, residual, Quantiles.student(m - 2, 0.975) * Math.sqrt(variance));
  }
}
