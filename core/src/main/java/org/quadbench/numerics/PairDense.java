package org.quadbench.numerics;

import java.util.List;

/** Rows of double-doubles on parallel arrays. */
final class PairDense extends Dense {
  private final double[][] hi;
  private final double[][] lo;

  PairDense(double[][] hi, double[][] lo) {
    super(Precision.DOUBLE_DOUBLE, hi.length, hi[0].length);
    this.hi = hi;
    this.lo = lo;
  }

  PairDense(List<Reals> rows) {
    this(
        rows.stream().map(row -> ((PairReals) row).hi).toArray(double[][]::new),
        rows.stream().map(row -> ((PairReals) row).lo).toArray(double[][]::new));
  }

  @Override
  Reals row(int i) {
    return new PairReals(hi[i], lo[i]);
  }

  @Override
  double at(int i, int j) {
    return hi[i][j];
  }

  @Override
  void set(int i, int j, Reals source, int start, int length) {
    System.arraycopy(((PairReals) source).hi, start, hi[i], j, length);
    System.arraycopy(((PairReals) source).lo, start, lo[i], j, length);
  }

  @Override
  Dense transposed() {
    return new PairDense(DoubleDense.transposed(hi), DoubleDense.transposed(lo));
  }

  @Override
  void mirror() {
    DoubleDense.mirror(hi);
    DoubleDense.mirror(lo);
  }

  @Override
  int largest(int i, int from) {
    return DoubleDense.largest(hi[i], from);
  }

  @Override
  void swapColumns(int a, int b) {
    DoubleDense.swapColumns(hi, a, b);
    DoubleDense.swapColumns(lo, a, b);
  }

  @Override
  void add(int i, Reals a, Dense source, int first, int last, int from) {
    PairReals factors = (PairReals) a;
    PairDense rows = (PairDense) source;
    for (int k = first; k < last; k++) {
      PairRows.add(hi[i], lo[i], factors.hi[k], factors.lo[k], rows.hi[k], rows.lo[k], from, width);
    }
    PairReals.normalise(hi[i], lo[i], from, width);
  }

  @Override
  void eliminate(int i, int first, int last) {
    forward(hi[i], lo[i], first, last);
  }

  private void forward(double[] y, double[] yLow, int first, int last) {
    for (int k = first; k < last; k++) {
      PairReals.normalise(y, yLow, k, k % block() == 0 ? width : k + 1);
      PairRows.add(y, yLow, -y[k], -yLow[k], hi[k], lo[k], k + 1, width);
    }
    PairReals.normalise(y, yLow, last, width);
  }

  @Override
  void eliminateSymmetric(int i, int first, int last) {
    double[] y = hi[i];
    double[] yLow = lo[i];
    for (int k = first; k < last; k++) {
      y[k] = hi[k][i];
      yLow[k] = lo[k][i];
      PairRows.multiply(y, yLow, hi[k][k], lo[k][k], k, k + 1);
      PairRows.add(y, yLow, -y[k], -yLow[k], hi[k], lo[k], i, width);
    }
    PairReals.normalise(y, yLow, i, width);
  }

  @Override
  void divideByPivot(int i) {
    PairRows.divide(hi[i], lo[i], hi[i][i], lo[i][i], i + 1, width);
  }

  @Override
  Reals solveTransposed(Reals b) {
    PairReals y = (PairReals) b.slice(0, width);
    forward(y.hi, y.lo, 0, width);
    for (int k = width - 1; k >= 0; k--) {
      PairReals.normalise(y.hi, y.lo, k % block() == 0 ? 0 : k, k + 1);
      PairRows.divide(y.hi, y.lo, hi[k][k], lo[k][k], k, k + 1);
      PairRows.add(y.hi, y.lo, -y.hi[k], -y.lo[k], hi[k], lo[k], 0, k);
    }
    return y;
  }

  @Override
  Reals solve(Reals b) {
    PairReals y = (PairReals) b.slice(0, width);
    for (int i = 0; i < width; i++) {
      subtractDot(y, i, 0, i);
      PairRows.divide(y.hi, y.lo, hi[i][i], lo[i][i], i, i + 1);
    }
    for (int i = width - 1; i >= 0; i--) {
      subtractDot(y, i, i + 1, width);
    }
    return y;
  }

  private void subtractDot(PairReals y, int i, int from, int to) {
    double[] dot = new double[2];
    PairRows.dot(hi[i], lo[i], y.hi, y.lo, from, to, dot);
    double difference = y.hi[i] - dot[0];
    y.lo[i] += Exact.sumError(y.hi[i], -dot[0], difference) - dot[1];
    y.hi[i] = difference;
    PairReals.normalise(y.hi, y.lo, i, i + 1);
  }
}
