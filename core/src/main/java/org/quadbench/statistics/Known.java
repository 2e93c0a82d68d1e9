package org.quadbench.statistics;

/**
 * What is known of a series at one size before any trial. What theory says is on the metric's
 * scale, and NaN where it is silent.
 *
 * @param repetitions how many the suite asks for
 * @param expected the exact mean
 * @param ceiling no value exceeds it
 * @param tail r_N
 * @param nextEigenvalue σ_{N+1}
 */
public record Known(
    int n, int repetitions, double expected, double ceiling, double tail, double nextEigenvalue) {
  /** A store of format 1 has no ceiling, which then reads as 0. */
  public Known {
    ceiling = ceiling > 0 ? ceiling : Double.NaN;
  }

  /** Without any theory. */
  public Known(int n, int repetitions) {
    this(n, repetitions, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
  }
}
