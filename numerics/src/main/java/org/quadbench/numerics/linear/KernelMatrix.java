package org.quadbench.numerics.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;

/** Evaluates a function on all pairs of points, in batches. */
final class KernelMatrix {
  /** Enough for long loops, and few enough to stay in the cache. */
  private static final int BATCH = 512;

  private KernelMatrix() {}

  /** The upper triangle of the matrix of a function of two points. */
  static Dense upper(Points points, BiFunction<Points, Points, Reals> function) {
    int n = points.size();
    Precision precision = points.precision();
    Cap.onKernelValues(n, precision);
    List<double[]> axes = points.axes().stream().map(Reals::toDoubles).toList();
    Dense entries = Dense.zeros(precision, n, n);
    int top = 0;
    while (top < n) {
      int bottom = top;
      int count = 0;
      while (bottom < n && count < BATCH) {
        count += n - bottom++;
      }
      List<Reals> left = new ArrayList<>();
      List<Reals> right = new ArrayList<>();
      for (double[] axis : axes) {
        double[] x = new double[count];
        double[] y = new double[count];
        for (int i = top, at = 0; i < bottom; at += n - i, i++) {
          Arrays.fill(x, at, at + n - i, axis[i]);
          System.arraycopy(axis, i, y, at, n - i);
        }
        left.add(precision.of(x));
        right.add(precision.of(y));
      }
      Reals values = function.apply(new Points(left), new Points(right));
      Storage.requireMatch(left.get(0), values);
      for (int i = top, at = 0; i < bottom; at += n - i, i++) {
        entries.set(i, i, values, at, n - i);
      }
      top = bottom;
    }
    return entries;
  }
}
