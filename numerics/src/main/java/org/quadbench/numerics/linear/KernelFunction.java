package org.quadbench.numerics.linear;

import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubles;

/**
 * A symmetric function k of two points. Its formula is enough; matrices are made a row at a time,
 * where a direct loop in doubles or double-doubles saves the formula's temporary arrays.
 */
@FunctionalInterface
public interface KernelFunction {
  /** k(x_i, y_i) for each i, at the precision of the points. */
  Reals at(Points x, Points y);

  /** As {@link KernelRows#row}, in doubles. */
  default void row(double[] x, double[][] axes, int from, int to, double[] out) {
    if (from < to) {
      Points y = Points.ofAxes(Precision.DOUBLE, axes);
      Reals values = KernelMatrix.byFormula(this, Points.of(Precision.DOUBLE, x), 0, y, from, to);
      System.arraycopy(Storage.high(values), 0, out, from, to - from);
    }
  }

  /** out[j] = k(x_i, y_j) in double-doubles, for {@code from} ≤ j &lt; y.size(). */
  default void row(Points x, int i, Points y, int from, DoubleDoubles out) {
    Reals values = KernelMatrix.byFormula(this, x, i, y, from, y.size());
    out.copyFrom(Storage.parts(values), 0, from, values.size());
  }

  /** k(x_i, y_j) for each j, at the precision of the points. */
  default Reals row(Points x, int i, Points y) {
    return y.precision().arbitrary()
        ? KernelMatrix.byFormula(this, x, i, y, 0, y.size())
        : KernelMatrix.into(this, y.precision().of(new double[y.size()]), x, i, y, 0);
  }
}
