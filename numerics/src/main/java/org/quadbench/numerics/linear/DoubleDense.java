package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/** Rows of doubles. Factorisations go by products of blocks, and solves by row updates. */
final class DoubleDense extends MutableDense {
  private final double[][] rows;

  DoubleDense(double[][] rows) {
    super(Precision.DOUBLE, rows);
    this.rows = rows;
  }

  DoubleDense(List<Reals> rows) {
    this(rows.stream().map(row -> Storage.high(row)).toArray(double[][]::new));
  }

  @Override
  Reals row(int i) {
    return Precision.DOUBLE.of(rows[i]);
  }

  @Override
  double at(int i, int j) {
    return rows[i][j - width + rows[i].length];
  }

  @Override
  Reals combination(Reals a) {
    double[] sum = new double[width];
    Rows.combine(sum, Storage.high(a), rows, 0, height, 0, width);
    return Precision.DOUBLE.of(sum);
  }

  @Override
  Dense weightedGram(Reals gamma) {
    double[][] weighted = Rows.transposed(rows, width);
    Reals negative = gamma.negate();
    Arrays.setAll(weighted, i -> Storage.high(Precision.DOUBLE.of(weighted[i]).times(negative)));
    double[][] gram = Rows.zeros(width, width);
    Span all = new Span(0, width);
    Products.subtractUpper(gram, weighted, rows, all, new Span(0, height), all);
    return new DoubleDense(gram);
  }

  @Override
  void eliminate(Span below, Span columns, boolean symmetric) {
    if (symmetric) {
      for (int first = columns.from(); first < columns.to(); first += BLOCK) {
        int last = Math.min(columns.to(), first + BLOCK);
        for (int i = below.from(); i < below.to(); i++) {
          multipliers(i, first, last);
        }
      }
      Products.subtractUpper(rows, rows, rows, below, columns, new Span(below.from(), width));
    } else {
      substitute(below, columns.from(), columns.to());
      Products.subtract(rows, rows, rows, below, columns, new Span(columns.to(), width));
    }
  }

  /** L_ik = U_ki·pivot_k for first ≤ k < last. */
  private void multipliers(int i, int first, int last) {
    double[] l = rows[i];
    for (int k = first; k < last; k++) {
      l[k] = rows[k][i] * rows[k][k];
    }
  }

  /** As {@link #forward} for some rows, by halves. */
  private void substitute(Span below, int first, int last) {
    if (last - first > 8) {
      int middle = first + (last - first + 15) / 16 * 8;
      substitute(below, first, middle);
      Products.subtract(rows, rows, rows, below, new Span(first, middle), new Span(middle, last));
      substitute(below, middle, last);
      return;
    }
    for (int i = below.from(); i < below.to(); i++) {
      forward(rows[i], first, last);
    }
  }

  /** Eliminates the columns first ≤ k < last of y from one another, four at a time. */
  private void forward(double[] y, int first, int last) {
    int k = first;
    for (; k < last - 3; k += 4) {
      double[] u0 = rows[k];
      double[] u1 = rows[k + 1];
      y[k + 1] -= y[k] * u0[k + 1];
      y[k + 2] -= y[k] * u0[k + 2] + y[k + 1] * u1[k + 2];
      y[k + 3] -= y[k] * u0[k + 3] + y[k + 1] * u1[k + 3] + y[k + 2] * rows[k + 2][k + 3];
      Rows.addFour(y, -1, y, rows, k, k + 4, last);
    }
    for (; k < last; k++) {
      Rows.add(y, -y[k], rows[k], k + 1, last);
    }
  }

  @Override
  void divideByPivot(int i) {
    Rows.scale(rows[i], 1 / rows[i][i], i + 1, width);
  }

  @Override
  Reals solveTransposed(Reals b) {
    double[] y = b.toDoubles();
    forward(y, 0, width);
    int k = width - 1;
    for (; k >= 3; k -= 4) {
      double[] l0 = rows[k];
      double[] l1 = rows[k - 1];
      double[] l2 = rows[k - 2];
      double[] l3 = rows[k - 3];
      y[k] /= l0[k];
      y[k - 1] = (y[k - 1] - y[k] * l0[k - 1]) / l1[k - 1];
      y[k - 2] = (y[k - 2] - y[k] * l0[k - 2] - y[k - 1] * l1[k - 2]) / l2[k - 2];
      y[k - 3] =
          (y[k - 3] - y[k] * l0[k - 3] - y[k - 1] * l1[k - 3] - y[k - 2] * l2[k - 3]) / l3[k - 3];
      Rows.addFour(y, -1, y, rows, k - 3, 0, k - 3);
    }
    for (; k >= 0; k--) {
      y[k] /= rows[k][k];
      Rows.add(y, -y[k], rows[k], 0, k);
    }
    return Precision.DOUBLE.of(y);
  }

  @Override
  Reals solve(Reals b) {
    double[] y = b.toDoubles();
    for (int i = 0; i < width; i++) {
      y[i] = (y[i] - Rows.dot(rows[i], y, 0, i)) / rows[i][i];
    }
    for (int i = width - 1; i >= 0; i--) {
      y[i] -= Rows.dot(rows[i], y, i + 1, width);
    }
    return Precision.DOUBLE.of(y);
  }
}
