package org.quadbench.statistics;

/**
 * What theory says of a series at one size, on the metric's scale. Each is NaN where it is silent.
 *
 * @param expected the exact mean
 * @param ceiling no value exceeds it
 * @param tail r_N
 * @param nextEigenvalue σ_{N+1}
 */
public record Known(int n, double expected, double ceiling, double tail, double nextEigenvalue) {}
