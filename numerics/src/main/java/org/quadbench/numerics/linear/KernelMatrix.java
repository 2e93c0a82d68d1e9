package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;

/** The rows of a kernel's matrix, by the fastest way that the kernel has at their precision. */
final class KernelMatrix {
  private KernelMatrix() {}

  /**
   * The rows of the upper triangle, in the form of {@link Dense#row}. Unless they are to be kept,
   * each may take the place of the one before.
   */
  static IntFunction<Reals> upper(KernelFunction kernel, Points x, boolean kept) {
    int n = x.size();
    Precision precision = x.precision();
    Cap.onKernelValues(n, precision);
    if (precision.arbitrary()) {
      return i -> byFormula(kernel, x, i, x, i, n);
    }
    Reals room = precision.of(new double[n]);
    return i -> into(kernel, kept ? precision.of(new double[n]) : room, x, i, x, i);
  }

  /**
   * Writes k(x_i, y_j) over the doubles or double-doubles of {@code room}, from j = {@code from}
   * on.
   */
  static Reals into(KernelFunction kernel, Reals room, Points x, int i, Points y, int from) {
    if (y.precision().equals(Precision.DOUBLE)) {
      double[][] axes = new double[y.axes().size()][];
      Arrays.setAll(axes, a -> Storage.high(y.axis(a)));
      kernel.row(x.point(i), axes, from, y.size(), Storage.high(room));
    } else {
      kernel.row(x, i, y, from, Storage.parts(room));
    }
    return room;
  }

  static Reals byFormula(KernelFunction kernel, Points x, int i, Points y, int from, int to) {
    Points part = y.slice(from, to);
    Reals values = kernel.at(x.repeated(i, to - from), part);
    Storage.requireMatch(part.axis(0), values);
    return values;
  }
}
