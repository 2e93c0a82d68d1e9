package org.quadbench.numerics.linear;

import java.util.function.IntFunction;
import org.quadbench.numerics.FixedPoint;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;

/** A lower triangular matrix T of arbitrary precision, with each row in fixed point. */
final class FixedTriangle {
  private final Precision precision;
  private final FixedPoint[] rows;
  private final Real[] reciprocals;

  FixedTriangle(Precision precision, int size) {
    this.precision = precision;
    rows = new FixedPoint[size];
    reciprocals = new Real[size];
  }

  /** Sets row i, from its entries before the diagonal and the reciprocal of the one on it. */
  void set(int i, FixedPoint row, Real reciprocal) {
    rows[i] = row;
    reciprocals[i] = reciprocal;
  }

  /** Exchanges two columns in the rows from {@code top} on. */
  void swapColumns(int a, int b, int top) {
    for (int i = top; i < rows.length; i++) {
      rows[i].swap(a, b);
    }
  }

  /** The x with T x = b. */
  Real[] solve(IntFunction<Real> b) {
    Real[] x = new Real[rows.length];
    FixedPoint known = FixedPoint.zeros(precision, x.length);
    for (int i = 0; i < x.length; i++) {
      x[i] = b.apply(i).minus(rows[i].dot(known, i)).times(reciprocals[i]);
      known.set(i, x[i]);
    }
    return x;
  }

  /**
   * The entries from {@code top} on of the x with Tᵀx = b, which are eliminated from b in place.
   */
  Real[] solveTransposed(FixedPoint b, int top) {
    Real[] x = new Real[rows.length - top];
    for (int i = rows.length - 1; i >= top; i--) {
      x[i - top] = b.get(i).times(reciprocals[i]);
      b.subtract(x[i - top], rows[i], i);
    }
    return x;
  }
}
