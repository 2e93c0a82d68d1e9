package org.quadbench.numerics.linear;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Rows;

/**
 * A w for a symmetric A, from one look at each row of its upper triangle. Row i gives element i its
 * terms from the diagonal on, and gives each later element one term.
 */
final class UpperProduct {
  /** The terms of so many rows are summed apart, so that rounding grows slowly with N. */
  private static final int BLOCK = 32;

  private UpperProduct() {}

  /** Takes rows in the form of {@link Dense#row}. */
  static Reals of(IntFunction<Reals> rows, Reals w) {
    if (w.precision().arbitrary()) {
      return arbitrary(rows, w);
    }
    return w.precision().equals(Precision.DOUBLE)
        ? doubles(rows, Storage.high(w))
        : doubleDoubles(rows, Storage.parts(w));
  }

  private static Reals doubles(IntFunction<Reals> rows, double[] w) {
    int n = w.length;
    double[] sum = new double[n];
    for (int top = 0; top < n; top += BLOCK) {
      double[] part = new double[n];
      for (int i = top; i < Math.min(n, top + BLOCK); i++) {
        double[] row = Storage.high(rows.apply(i));
        part[i] += Rows.dot(row, w, i, n);
        Rows.add(part, w[i], row, i + 1, n);
      }
      Rows.add(sum, 1, part, top, n);
    }
    return Precision.DOUBLE.of(sum);
  }

  private static Reals doubleDoubles(IntFunction<Reals> rows, DoubleDoubles w) {
    int n = w.hi().length;
    DoubleDoubles own = new DoubleDoubles(n);
    DoubleDoubles later = new DoubleDoubles(n);
    for (int i = 0; i < n; i++) {
      DoubleDoubles row = Storage.parts(rows.apply(i));
      own.setDot(i, row, w, i, n);
      later.addMultiple(w.hi()[i], w.lo()[i], row, i + 1, n);
      if (i % BLOCK == BLOCK - 1) {
        later.normalise(i, n);
      }
    }
    return Storage.of(own).plus(Storage.of(later));
  }

  private static Reals arbitrary(IntFunction<Reals> rows, Reals w) {
    int n = w.size();
    List<Reals> sums = new ArrayList<>();
    Reals later = w.precision().fill(n, 0);
    for (int i = 0; i < n; i++) {
      Reals whole = rows.apply(i);
      Reals row = whole.size() == n - i ? whole : whole.slice(i, n);
      sums.add(w.precision().of(later.get(0).plus(row.dot(w.slice(i, n)).get(0))));
      later = later.plus(row.times(w.get(i))).slice(1, n - i);
    }
    return Reals.concat(sums);
  }
}
