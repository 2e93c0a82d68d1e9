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
    columns(rows, positions, columns);
    return columns;
  }

  /** The same, into rows that are there. */
  public static void columns(double[][] rows, int[] positions, double[][] columns) {
    for (int first = 0; first < rows.length; first += GATHERED) {
      int last = Math.min(rows.length, first + GATHERED);
      int j = 0;
      for (; j < positions.length - 3; j += 4) {
        gatherFour(columns, rows, positions, j, first, last);
      }
      for (; j < positions.length; j++) {
        gather(columns[j], rows, positions[j], first, last);
      }
    }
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

  /** Columns j to j + 3 in one visit to each row. */
  private static void gatherFour(
      double[][] columns, double[][] rows, int[] positions, int j, int first, int last) {
    double[] out0 = columns[j];
    double[] out1 = columns[j + 1];
    double[] out2 = columns[j + 2];
    double[] out3 = columns[j + 3];
    int at0 = positions[j];
    int at1 = positions[j + 1];
    int at2 = positions[j + 2];
    int at3 = positions[j + 3];
    for (int k = first; k < last; k++) {
      double[] row = rows[k];
      out0[k] = row[at0];
      out1[k] = row[at1];
      out2[k] = row[at2];
      out3[k] = row[at3];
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

  /** Whether all elements are numbers from {@code lower} to {@code upper}. */
  public static boolean between(double[] x, double lower, double upper) {
    for (int i = steps(x.length).between(x, lower, upper); i < x.length; i++) {
      if (!(x[i] >= lower && x[i] <= upper)) {
        return false;
      }
    }
    return true;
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
