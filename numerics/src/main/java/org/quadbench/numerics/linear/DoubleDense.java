package org.quadbench.numerics.linear;

import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;

/** Rows of doubles. Work goes by row updates, which the compiler vectorises; sums it does not. */
final class DoubleDense extends Dense {
  private static final int TILE = 32;
  private final double[][] rows;

  /** The negated multipliers of the two rows that are being eliminated. */
  private double[][] multipliers = {};

  DoubleDense(double[][] rows) {
    super(Precision.DOUBLE, rows.length, rows[0].length);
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
    return rows[i][j];
  }

  @Override
  void set(int i, int j, Reals source, int start, int length) {
    System.arraycopy(Storage.high(source), start, rows[i], j, length);
  }

  @Override
  Dense transposed() {
    return new DoubleDense(transposed(rows));
  }

  static double[][] transposed(double[][] rows) {
    double[][] columns = Rows.zeros(rows[0].length, rows.length);
    for (int j = 0; j < columns.length; j++) {
      gather(columns[j], rows, j, 0, rows.length);
    }
    return columns;
  }

  @Override
  void mirror() {
    mirror(rows);
  }

  static void mirror(double[][] rows) {
    for (int first = 0; first < rows.length; first += 8 * TILE) {
      for (int i = first; i < rows.length; i++) {
        gather(rows[i], rows, i, first, Math.min(i, first + 8 * TILE));
      }
    }
  }

  private static void gather(double[] out, double[][] rows, int column, int first, int last) {
    for (int k = first; k < last; k++) {
      out[k] = rows[k][column];
    }
  }

  @Override
  int largest(int i, int from) {
    return largest(rows[i], from);
  }

  static int largest(double[] row, int from) {
    int best = from;
    double size = 0;
    for (int j = from; j < row.length; j++) {
      if (Math.abs(row[j]) > size) {
        size = Math.abs(row[j]);
        best = j;
      }
    }
    return best;
  }

  @Override
  void swapColumns(int a, int b) {
    swapColumns(rows, a, b);
  }

  static void swapColumns(double[][] rows, int a, int b) {
    for (double[] row : rows) {
      double kept = row[a];
      row[a] = row[b];
      row[b] = kept;
    }
  }

  @Override
  void add(int i, Reals a, Dense source, int first, int last, int from) {
    Rows.combine(rows[i], Storage.high(a), ((DoubleDense) source).rows, first, last, from, width);
  }

  @Override
  void eliminate(int i, int first, int last) {
    forward(rows[i], first, last);
  }

  private void forward(double[] y, int first, int last) {
    int k = first;
    for (; k < last - 3; k += 4) {
      forwardInFour(y, k);
      Rows.addFour(
          y,
          -y[k],
          rows[k],
          -y[k + 1],
          rows[k + 1],
          -y[k + 2],
          rows[k + 2],
          -y[k + 3],
          rows[k + 3],
          k + 4,
          width);
    }
    for (; k < last; k++) {
      Rows.add(y, -y[k], rows[k], k + 1, width);
    }
  }

  private void forwardInFour(double[] y, int k) {
    double[] u0 = rows[k];
    double[] u1 = rows[k + 1];
    y[k + 1] -= y[k] * u0[k + 1];
    y[k + 2] -= y[k] * u0[k + 2] + y[k + 1] * u1[k + 2];
    y[k + 3] -= y[k] * u0[k + 3] + y[k + 1] * u1[k + 3] + y[k + 2] * rows[k + 2][k + 3];
  }

  @Override
  void eliminateSymmetric(int i, int first, int last) {
    double[] y = rows[i];
    double[] a = multipliers(0);
    for (int k = first; k < last; k++) {
      y[k] = rows[k][i] * rows[k][k];
      a[k] = -y[k];
    }
    Rows.combine(y, a, rows, first, last, i, width);
  }

  @Override
  void eliminateTwo(int i, int first, int last, boolean symmetric) {
    double[] y = rows[i];
    double[] z = rows[i + 1];
    double[] a = multipliers(0);
    double[] b = multipliers(1);
    if (symmetric) {
      for (int k = first; k < last; k++) {
        double[] u = rows[k];
        y[k] = u[i] * u[k];
        z[k] = u[i + 1] * u[k];
        a[k] = -y[k];
        b[k] = -z[k];
      }
      // This spoils z[i], which is set when column i is eliminated.
      Rows.combineTwo(y, a, z, b, rows, first, last, i, width);
      return;
    }
    int k = first;
    for (; k < last - 3; k += 4) {
      forwardInFour(y, k);
      forwardInFour(z, k);
      for (int j = k; j < k + 4; j++) {
        a[j] = -y[j];
        b[j] = -z[j];
      }
      Rows.combineTwo(y, a, z, b, rows, k, k + 4, k + 4, width);
    }
    forward(y, k, last);
    forward(z, k, last);
  }

  private double[] multipliers(int which) {
    if (multipliers.length == 0) {
      multipliers = Rows.zeros(2, width);
    }
    return multipliers[which];
  }

  @Override
  void divideByPivot(int i) {
    double[] y = rows[i];
    double reciprocal = 1 / y[i];
    for (int j = i + 1; j < y.length; j++) {
      y[j] *= reciprocal;
    }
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
      Rows.addFour(y, -y[k], l0, -y[k - 1], l1, -y[k - 2], l2, -y[k - 3], l3, 0, k - 3);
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
