package org.quadbench.numerics.linear;

import java.util.ArrayList;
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
      for (Reals axis : points.axes()) {
        List<Reals> x = new ArrayList<>();
        List<Reals> y = new ArrayList<>();
        for (int i = top; i < bottom; i++) {
          x.add(axis.repeated(i, n - i));
          y.add(axis.slice(i, n));
        }
        left.add(x.size() == 1 ? x.get(0) : Reals.concat(x));
        right.add(y.size() == 1 ? y.get(0) : Reals.concat(y));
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
