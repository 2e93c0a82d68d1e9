package org.quadbench.spi;

/**
 * A metric's value on one rung, with estimates of its absolute error.
 *
 * @param rounding the error from the metric's own arithmetic, which a higher rung lowers
 * @param inherited the error from the weights, which a higher rung lowers
 * @param floor the error that no rung lowers, as from an integrand's doubles
 */
public record Score(double value, double rounding, double inherited, double floor) {
  /** A value that inherits no error. Its rounding counts as no less than underflow can leave. */
  public static Score rounded(double value, double rounding) {
    return new Score(value, Math.max(rounding, 0x1p-1020), 0, 0);
  }
}
