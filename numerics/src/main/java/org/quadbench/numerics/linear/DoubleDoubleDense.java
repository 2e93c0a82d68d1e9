package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Products.Span;

/** Rows of double-doubles. */
final class DoubleDoubleDense extends MutableDense {
  private final double[][] hi;
  private final double[][] lo;
  private final DoubleDoubles[] rows;

  DoubleDoubleDense(double[][] hi, double[][] lo) {
    super(Precision.DOUBLE_DOUBLE, hi, lo);
    this.hi = hi;
    this.lo = lo;
    rows = new DoubleDoubles[height];
    Arrays.setAll(rows, i -> new DoubleDoubles(hi[i], lo[i]));
  }

  DoubleDoubleDense(List<Reals> rows) {
    this(
        rows.stream().map(row -> Storage.parts(row).hi()).toArray(double[][]::new),
        rows.stream().map(row -> Storage.parts(row).lo()).toArray(double[][]::new));
  }

  @Override
  Reals row(int i) {
    return Storage.of(rows[i]);
  }

  @Override
  Reals combination(Reals a) {
    return combination(Storage.parts(a), 0);
  }

  /** The same from a column on, and zeros before it. */
  private Reals combination(DoubleDoubles a, int from) {
    DoubleDoubles sum = new DoubleDoubles(width);
    for (int k = 0; k < height; k++) {
      sum.addMultiple(a.hi()[k], a.lo()[k], rows[k], from, width);
      if (k % BLOCK == BLOCK - 1 || k == height - 1) {
        sum.normalise(from, width);
      }
    }
    return Storage.of(sum);
  }

  @Override
  Dense weightedGram(Reals gamma) {
    Dense columns = transposed();
    return new DoubleDoubleDense(
        IntStream.range(0, width)
            .mapToObj(i -> combination(Storage.parts(columns.row(i).times(gamma)), i))
            .toList());
  }

  @Override
  void eliminate(Span below, Span columns, boolean symmetric) {
    for (int first = columns.from(); first < columns.to(); first += BLOCK) {
      int last = Math.min(columns.to(), first + BLOCK);
      for (int i = below.from(); i < below.to(); i++) {
        if (symmetric) {
          eliminateSymmetric(i, first, last);
        } else {
          forward(rows[i], first, last);
        }
      }
    }
  }

  private void forward(DoubleDoubles y, int first, int last) {
    for (int k = first; k < last; k++) {
      y.normalise(k, k % BLOCK == 0 ? width : k + 1);
      subtractRow(y, k, k + 1, width);
    }
    y.normalise(last, width);
  }

  private void eliminateSymmetric(int i, int first, int last) {
    for (int k = first; k < last; k++) {
      hi[i][k] = hi[k][i];
      lo[i][k] = lo[k][i];
      rows[i].multiply(hi[k][k], lo[k][k], k, k + 1);
      subtractRow(rows[i], k, i, width);
    }
    rows[i].normalise(i, width);
  }

  /** y −= y_k·(row k), in some columns. */
  private void subtractRow(DoubleDoubles y, int k, int from, int to) {
    y.addMultiple(-y.hi()[k], -y.lo()[k], rows[k], from, to);
  }

  @Override
  void divideByPivot(int i) {
    rows[i].divide(hi[i][i], lo[i][i], i + 1, width);
  }

  @Override
  Reals solveTransposed(Reals b) {
    DoubleDoubles y = Storage.parts(b).copy();
    forward(y, 0, width);
    for (int k = width - 1; k >= 0; k--) {
      y.normalise(k % BLOCK == 0 ? 0 : k, k + 1);
      y.divide(hi[k][k], lo[k][k], k, k + 1);
      subtractRow(y, k, 0, k);
    }
    return Storage.of(y);
  }

  @Override
  Reals solve(Reals b) {
    DoubleDoubles y = Storage.parts(b).copy();
    for (int i = 0; i < width; i++) {
      subtractDot(y, i, 0, i);
      y.divide(hi[i][i], lo[i][i], i, i + 1);
    }
    for (int i = width - 1; i >= 0; i--) {
      subtractDot(y, i, i + 1, width);
    }
    return Storage.of(y);
  }

  /** y_i −= y·(row i), over some columns. */
  private void subtractDot(DoubleDoubles y, int i, int from, int to) {
    DoubleDoubles dot = new DoubleDoubles(1);
    dot.setDot(0, rows[i], y, from, to);
    y.addAt(i, -dot.hi()[0], -dot.lo()[0]);
    y.normalise(i, i + 1);
  }
}
