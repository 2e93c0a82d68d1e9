package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Products.Span;

/** Rows of arbitrary precision. Work goes by inner products, which round once and not per term. */
final class BigDense extends Dense {
  private final Real[][] rows;

  BigDense(Precision precision, int height, int width) {
    super(precision, height, width);
    rows = new Real[height][width];
    Real zero = precision.of(0.0).get(0);
    for (Real[] row : rows) {
      Arrays.fill(row, zero);
    }
  }

  BigDense(Precision precision, List<Reals> rows) {
    super(precision, rows.size(), rows.get(0).size());
    this.rows = rows.stream().map(row -> Storage.elements(row)).toArray(Real[][]::new);
  }

  @Override
  Reals row(int i) {
    return Storage.of(precision, rows[i]);
  }

  @Override
  double at(int i, int j) {
    return rows[i][j].doubleValue();
  }

  @Override
  long magnitude(int i, int j) {
    return rows[i][j].magnitude();
  }

  @Override
  boolean positive(int i, int j) {
    return rows[i][j].signum() > 0;
  }

  @Override
  int largest(int i, int from) {
    int best = from;
    for (int j = from + 1; j < width; j++) {
      best = rows[i][j].abs().compareTo(rows[i][best].abs()) > 0 ? j : best;
    }
    return best;
  }

  @Override
  int block() {
    return Math.max(height, width);
  }

  @Override
  void set(int i, int j, Reals source, int start, int length) {
    System.arraycopy(Storage.elements(source), start, rows[i], j, length);
  }

  @Override
  Dense transposed() {
    return of(
        IntStream.range(0, width)
            .<Reals>mapToObj(j -> Storage.of(precision, column(j, 0, height)))
            .toList());
  }

  @Override
  void mirror() {
    for (int i = 0; i < height; i++) {
      System.arraycopy(column(i, 0, i), 0, rows[i], 0, i);
    }
  }

  @Override
  void swapColumns(int a, int b) {
    for (Real[] row : rows) {
      Collections.swap(Arrays.asList(row), a, b);
    }
  }

  @Override
  void add(int i, Reals a, Dense source, int first, int last, int from) {
    for (int j = from; j < width; j++) {
      rows[i][j] =
          rows[i][j].plus(((BigDense) source).columnDot(Storage.elements(a), j, first, last));
    }
  }

  @Override
  void eliminate(Span below, Span columns, boolean symmetric) {
    for (int i = below.from(); i < below.to(); i++) {
      for (int k = columns.from(); k < columns.to() && symmetric; k++) {
        rows[i][k] = rows[k][i].times(rows[k][k]);
      }
      forward(rows[i], columns.from(), columns.to(), symmetric ? i : columns.from() + 1);
    }
  }

  private void forward(Real[] y, int first, int last, int from) {
    for (int j = from; j < width; j++) {
      y[j] = y[j].minus(columnDot(y, j, first, Math.min(j, last)));
    }
  }

  @Override
  void divideByPivot(int i) {
    Real reciprocal = precision.of(1.0).get(0).dividedBy(rows[i][i]);
    for (int j = i + 1; j < width; j++) {
      rows[i][j] = rows[i][j].times(reciprocal);
    }
  }

  @Override
  Reals solveTransposed(Reals b) {
    Real[] y = Storage.elements(b).clone();
    forward(y, 0, width, 1);
    for (int j = width - 1; j >= 0; j--) {
      y[j] = y[j].minus(columnDot(y, j, j + 1, width)).dividedBy(rows[j][j]);
    }
    return Storage.of(precision, y);
  }

  @Override
  Reals solve(Reals b) {
    Real[] y = Storage.elements(b).clone();
    for (int i = 0; i < width; i++) {
      y[i] = y[i].minus(Storage.dot(rows[i], y, 0, i, precision.bits())).dividedBy(rows[i][i]);
    }
    for (int i = width - 1; i >= 0; i--) {
      y[i] = y[i].minus(Storage.dot(rows[i], y, i + 1, width, precision.bits()));
    }
    return Storage.of(precision, y);
  }

  private Real columnDot(Real[] y, int j, int first, int last) {
    return Storage.dot(y, column(j, first, last), first, last, precision.bits());
  }

  /** Column j, filled from row {@code first} up to {@code last}. */
  private Real[] column(int j, int first, int last) {
    Real[] column = new Real[last];
    for (int k = first; k < last; k++) {
      column[k] = rows[k][j];
    }
    return column;
  }
}
