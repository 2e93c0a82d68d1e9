package org.quadbench.kernels.values;

import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Reals;

/**
 * A kernel on a line, k(x,y) = m(x,y)·exp e(x,y), as a factor of {@link ProductValues}. Either part
 * may be absent. {@link #at} is the formula, and the other methods are the same in loops.
 */
public interface AxisFactor {
  /** The exponents e and the multipliers m. */
  record Parts(@Nullable Reals exponent, @Nullable Reals multiplier) {}

  /** The parts of k(x_i, y_i) for each i. */
  Parts at(Reals x, Reals y);

  /** out_j *= m(x, y_j) for {@code from} ≤ j &lt; {@code to}. */
  void multiply(double x, double[] y, int from, int to, double[] out);

  /** out_j += e(x, y_j), where there is an exponent. */
  default void addExponent(double x, double[] y, int from, int to, double[] out) {}

  /** Multiplies a chunk of a row by k(x_i, y_j), in double-doubles. */
  void multiply(Reals x, int i, Reals y, RowChunk chunk);

  default boolean hasExponent() {
    return false;
  }

  /** Whether 0 and 1 are one point. */
  default boolean periodic() {
    return false;
  }

  /** Whether it is exp(c (x − y)²). */
  default boolean gaussian() {
    return false;
  }
}
