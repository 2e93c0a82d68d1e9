package org.quadbench.kernels.values;

import org.quadbench.numerics.DoubleDoubleExp;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubles;

/**
 * A part of a row of {@link ProductValues} in double-doubles, in arrays so short that they stay in
 * the first-level cache. It belongs to one thread.
 */
public final class RowChunk {
  private static final int SIZE = 320;

  /** The j of its first element, and how many it has. */
  int start;

  int count;

  /** For a factor's variable, its values, and their terms. */
  final DoubleDoubles u = new DoubleDoubles(SIZE);

  final DoubleDoubles value = new DoubleDoubles(SIZE);
  final DoubleDoubles term = new DoubleDoubles(SIZE);

  private final DoubleDoubles exponent = new DoubleDoubles(SIZE);
  private final DoubleDoubles product = new DoubleDoubles(SIZE);
  private final double[][] room = {u.hi(), u.lo(), value.hi(), value.lo(), term.hi()};
  private boolean hasExponent;
  private boolean multiplied;

  /** Begins the product for as many of the j from {@code from} to {@code to} as fit. */
  void setOnes(int from, int to) {
    start = from;
    count = Math.min(SIZE, to - from);
    hasExponent = false;
    multiplied = false;
  }

  /** The product of all that it was multiplied by. */
  DoubleDoubles finished() {
    if (!hasExponent) {
      product.normalise(0, count);
      return product;
    }
    DoubleDoubleExp.inPlace(exponent, count, room);
    if (multiplied) {
      exponent.multiply(product, count);
    }
    return exponent;
  }

  /** u_j = y_j − x_i. */
  void setDifference(Reals y, Reals x, int i) {
    u.copyFrom(Storage.parts(y), start, 0, count);
    u.add(-x.at(i), -Storage.parts(x).lo()[i], count);
  }

  /** Multiplies the row by exp(rate·u). */
  void timesExp(Real rate) {
    if (!hasExponent) {
      exponent.fill(0, 0, count);
    }
    exponent.addMultiple(rate.doubleValue(), rate.lowValue(), u, 0, count);
    hasExponent = true;
  }

  /** Multiplies it by the polynomial in u with these coefficients. */
  void timesPolynomial(DoubleDoubles coefficients) {
    (multiplied ? value : product).setPolynomial(coefficients, u, count);
    if (multiplied) {
      timesValue();
    }
    multiplied = true;
  }

  /** Multiplies it by {@link #value}. */
  void timesValue() {
    if (!multiplied) {
      product.fill(1, 0, count);
    }
    product.multiply(value, count);
    multiplied = true;
  }
}
