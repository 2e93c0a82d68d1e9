package org.quadbench.samplers;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rows;

/** The orthogonal complement of the accepted feature vectors. */
final class Complement {
  private final double[][] rows;
  private final int[] order;
  private final double[] y;
  private final double[] h;
  private int rank;
  private double residual;

  Complement(int n) {
    rows = new double[n][n];
    for (int i = 0; i < n; i++) {
      rows[i][i] = 1;
    }
    order = IntStream.range(0, n).toArray();
    y = new double[n];
    h = new double[n];
    rank = n;
  }

  double residual(double[] f) {
    for (int k = 0; k < y.length; k++) {
      y[k] = f[order[k]];
    }
    Rows.combine(y, y, rows, rank, y.length, 0, rank);
    Arrays.fill(h, 0, rank, 0);
    Rows.combine(h, y, rows, 0, rank, 0, rank);
    residual = Rows.dot(y, h, 0, rank);
    return residual;
  }

  void shrink() {
    int pivot = 0;
    for (int k = 1; k < rank; k++) {
      pivot = Math.abs(y[k]) > Math.abs(y[pivot]) ? k : pivot;
    }
    int last = --rank;
    double scale = -1 / y[pivot];
    y[pivot] = y[last];
    h[pivot] = h[last];
    int index = order[pivot];
    order[pivot] = order[last];
    order[last] = index;
    double[] freed = rows[pivot];
    rows[pivot] = rows[last];
    rows[last] = freed;
    for (int k = 0; k < last; k++) {
      freed[k] = scale * y[k];
      rows[k][pivot] = rows[k][last];
      Rows.add(rows[k], -h[k] / residual, h, 0, last);
    }
    for (int k = last + 1; k < rows.length; k++) {
      double entry = rows[k][pivot];
      rows[k][pivot] = rows[k][last];
      Rows.add(rows[k], entry, freed, 0, last);
    }
  }
}
