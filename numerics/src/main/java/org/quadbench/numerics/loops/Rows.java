package org.quadbench.numerics.loops;

import java.util.Arrays;

/**
 * The inner loops of dense linear algebra in doubles. Their bits do not depend on the processor.
 */
public final class Rows {
  /** A column is gathered from so many rows at a time, which then stay in the cache. */
  private static final int GATHERED = 128;

  private Rows() {}

  /** Σ x[i]·y[i] over {@code from} ≤ i < {@code to}, in four interleaved sums. */
  public static double dot(double[] x, double[] y, int from, int to) {
    int whole = to - (to - from) % 8;
    double sum = steps(to - from).dot(x, y, from, whole);
    for (int i = whole; i < to; i++) {
      sum += x[i] * y[i];
    }
    return sum;
  }

  /** A matrix of zeros. Row by row is faster than {@code new double[height][width]}. */
  public static double[][] zeros(int height, int width) {
    double[][] rows = new double[height][];
    for (int i = 0; i < height; i++) {
      rows[i] = new double[width];
    }
    return rows;
  }

  /** A copy of a matrix. */
  public static double[][] copy(double[][] rows) {
    double[][] copy = new double[rows.length][];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = rows[i].clone();
    }
    return copy;
  }

  /** The columns at some positions, each as a row. */
  public static double[][] columns(double[][] rows, int[] positions) {
    double[][] columns = zeros(positions.length, rows.length);
    for (int first = 0; first < rows.length; first += GATHERED) {
      for (int j = 0; j < positions.length; j++) {
        gather(columns[j], rows, positions[j], first, Math.min(rows.length, first + GATHERED));
      }
    }
    return columns;
  }

  /** The first {@code width} columns, each as a row. */
  public static double[][] transposed(double[][] rows, int width) {
    int[] positions = new int[width];
    Arrays.setAll(positions, j -> j);
    return columns(rows, positions);
  }

  /** Copies the upper triangle to the lower. */
  public static void mirror(double[][] rows) {
    for (int first = 0; first < rows.length; first += GATHERED) {
      for (int i = first; i < rows.length; i++) {
        gather(rows[i], rows, i, first, Math.min(i, first + GATHERED));
      }
    }
  }

  private static void gather(double[] out, double[][] rows, int column, int first, int last) {
    for (int k = first; k < last; k++) {
      out[k] = rows[k][column];
    }
  }

  /** Exchanges two columns. */
  public static void swapColumns(double[][] rows, int a, int b) {
    for (double[] row : rows) {
      double kept = row[a];
      row[a] = row[b];
      row[b] = kept;
    }
  }

  /** The position of the first element of the largest size, from {@code from} on. */
  public static int largest(double[] x, int from) {
    int best = from;
    double size = 0;
    for (int j = from; j < x.length; j++) {
      if (Math.abs(x[j]) > size) {
        size = Math.abs(x[j]);
        best = j;
      }
    }
    return best;
  }

  /** The Euclidean norm, whose squares neither overflow nor underflow. */
  public static double norm(double[] x) {
    double square = dot(x, x, 0, x.length);
    if (square > 0x1p-900 && square < 0x1p900) {
      return Math.sqrt(square);
    }
    double factor = square < 1 ? 0x1p600 : 0x1p-600;
    double[] scaled = new double[x.length];
    add(scaled, factor, x, 0, x.length);
    return Math.sqrt(dot(scaled, scaled, 0, x.length)) / factor;
  }

  /** y[i] += a·x[i] over {@code from} ≤ i < {@code to}. */
  public static void add(double[] y, double a, double[] x, int from, int to) {
    for (int i = steps(to - from).add(y, a, x, from, to); i < to; i++) {
      y[i] += a * x[i];
    }
  }

  /** y[i] += a·x[i]² over {@code from} ≤ i < {@code to}. */
  public static void addSquares(double[] y, double a, double[] x, int from, int to) {
    for (int i = from; i < to; i++) {
      y[i] += a * x[i] * x[i];
    }
  }

  /** The elements at some positions, which may repeat. */
  public static double[] select(double[] x, int[] positions) {
    double[] z = new double[positions.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = x[positions[i]];
    }
    return z;
  }

  /** The same of each row. */
  public static double[][] select(double[][] rows, int[] positions) {
    double[][] selected = new double[rows.length][];
    for (int k = 0; k < rows.length; k++) {
      selected[k] = select(rows[k], positions);
    }
    return selected;
  }

  /** y[i] *= a over {@code from} ≤ i < {@code to}. */
  public static void scale(double[] y, double a, int from, int to) {
    for (int i = steps(to - from).scale(y, a, from, to); i < to; i++) {
      y[i] *= a;
    }
  }

  /** out[i] = exp x[i] over {@code from} ≤ i < {@code to}, to a unit in the last place. */
  public static void exp(double[] x, double[] out, int from, int to) {
    Exp.of(x, out, from, to);
  }

  /** y[i] += Σ a[k]·rows[k][i] over {@code first} ≤ k < {@code last}, four rows to a pass. */
  public static void combine(
      double[] y, double[] a, double[][] rows, int first, int last, int from, int to) {
    int k = first;
    for (; k < last - 3; k += 4) {
      addFour(
          y,
          a[k],
          rows[k],
          a[k + 1],
          rows[k + 1],
          a[k + 2],
          rows[k + 2],
          a[k + 3],
          rows[k + 3],
          from,
          to);
    }
    for (; k < last; k++) {
      add(y, a[k], rows[k], from, to);
    }
  }

  /** y[i] += a0·x0[i] + … + a3·x3[i]. */
  public static void addFour(
      double[] y,
      double a0,
      double[] x0,
      double a1,
      double[] x1,
      double a2,
      double[] x2,
      double a3,
      double[] x3,
      int from,
      int to) {
    int done = steps(4L * (to - from)).addFour(y, a0, x0, a1, x1, a2, x2, a3, x3, from, to);
    for (int i = done; i < to; i++) {
      y[i] += (a0 * x0[i] + a1 * x1[i]) + (a2 * x2[i] + a3 * x3[i]);
    }
  }

  private static RowSteps steps(long operations) {
    return RowSteps.TWIN.forWork(operations);
  }
}
