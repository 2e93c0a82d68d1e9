package org.quadbench.numerics.linear;

import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubleRows;
import org.quadbench.numerics.loops.Exact;
import org.quadbench.numerics.loops.Products.Span;

/** Rows of double-doubles on parallel arrays. */
final class DoubleDoubleDense extends MutableDense {
  private final double[][] hi;
  private final double[][] lo;

  DoubleDoubleDense(double[][] hi, double[][] lo) {
    super(Precision.DOUBLE_DOUBLE, hi, lo);
    this.hi = hi;
    this.lo = lo;
  }

  DoubleDoubleDense(List<Reals> rows) {
    this(
        rows.stream().map(row -> Storage.high(row)).toArray(double[][]::new),
        rows.stream().map(row -> Storage.low(row)).toArray(double[][]::new));
  }

  @Override
  Reals row(int i) {
    return Storage.doubleDoubles(hi[i], lo[i]);
  }

  @Override
  Reals combination(Reals a) {
    return combination(a, 0);
  }

  /** The same from a column on, and zeros before it. */
  private Reals combination(Reals a, int from) {
    double[] factors = Storage.high(a);
    double[] factorsLow = Storage.low(a);
    double[] sum = new double[width];
    double[] sumLow = new double[width];
    for (int k = 0; k < height; k++) {
      DoubleDoubleRows.add(sum, sumLow, factors[k], factorsLow[k], hi[k], lo[k], from, width);
      if (k % BLOCK == BLOCK - 1 || k == height - 1) {
        DoubleDoubleRows.normalise(sum, sumLow, from, width);
      }
    }
    return Storage.doubleDoubles(sum, sumLow);
  }

  @Override
  Dense weightedGram(Reals gamma) {
    Dense columns = transposed();
    return new DoubleDoubleDense(
        IntStream.range(0, width)
            .mapToObj(i -> combination(columns.row(i).times(gamma), i))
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
          forward(hi[i], lo[i], first, last);
        }
      }
    }
  }

  private void forward(double[] y, double[] yLow, int first, int last) {
    for (int k = first; k < last; k++) {
      DoubleDoubleRows.normalise(y, yLow, k, k % BLOCK == 0 ? width : k + 1);
      DoubleDoubleRows.add(y, yLow, -y[k], -yLow[k], hi[k], lo[k], k + 1, width);
    }
    DoubleDoubleRows.normalise(y, yLow, last, width);
  }

  private void eliminateSymmetric(int i, int first, int last) {
    double[] y = hi[i];
    double[] yLow = lo[i];
    for (int k = first; k < last; k++) {
      y[k] = hi[k][i];
      yLow[k] = lo[k][i];
      DoubleDoubleRows.multiply(y, yLow, hi[k][k], lo[k][k], k, k + 1);
      DoubleDoubleRows.add(y, yLow, -y[k], -yLow[k], hi[k], lo[k], i, width);
    }
    DoubleDoubleRows.normalise(y, yLow, i, width);
  }

  @Override
  void divideByPivot(int i) {
    DoubleDoubleRows.divide(hi[i], lo[i], hi[i][i], lo[i][i], i + 1, width);
  }

  @Override
  Reals solveTransposed(Reals b) {
    double[] y = Storage.high(b).clone();
    double[] yLow = Storage.low(b).clone();
    forward(y, yLow, 0, width);
    for (int k = width - 1; k >= 0; k--) {
      DoubleDoubleRows.normalise(y, yLow, k % BLOCK == 0 ? 0 : k, k + 1);
      DoubleDoubleRows.divide(y, yLow, hi[k][k], lo[k][k], k, k + 1);
      DoubleDoubleRows.add(y, yLow, -y[k], -yLow[k], hi[k], lo[k], 0, k);
    }
    return Storage.doubleDoubles(y, yLow);
  }

  @Override
  Reals solve(Reals b) {
    double[] y = Storage.high(b).clone();
    double[] yLow = Storage.low(b).clone();
    for (int i = 0; i < width; i++) {
      subtractDot(y, yLow, i, 0, i);
      DoubleDoubleRows.divide(y, yLow, hi[i][i], lo[i][i], i, i + 1);
    }
    for (int i = width - 1; i >= 0; i--) {
      subtractDot(y, yLow, i, i + 1, width);
    }
    return Storage.doubleDoubles(y, yLow);
  }

  private void subtractDot(double[] y, double[] yLow, int i, int from, int to) {
    double[] dot = new double[2];
    DoubleDoubleRows.dot(hi[i], lo[i], y, yLow, from, to, dot);
    double difference = y[i] - dot[0];
    yLow[i] += Exact.sumError(y[i], -dot[0], difference) - dot[1];
    y[i] = difference;
    DoubleDoubleRows.normalise(y, yLow, i, i + 1);
  }
}
