package org.quadbench.estimators;

import org.quadbench.spi.Estimator;

/** An estimator that factors an N × N matrix. */
interface Solving extends Estimator {
  /**
   * A matrix and its factors in doubles and double-doubles, and in arbitrary precision to its cap.
   */
  @Override
  default double bytes(int n) {
    double capped = Math.min(n, 1032);
    return 48.0 * n * n + 200 * capped * capped;
  }

  @Override
  default double cost(int n) {
    return (double) n * n * (n / 3.0 + 20);
  }
}
