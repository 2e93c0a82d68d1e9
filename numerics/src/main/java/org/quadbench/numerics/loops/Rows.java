package org.quadbench.numerics.loops;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The inner loops of dense linear algebra in doubles. Their bits do not depend on the processor.
 * Java vectorises the updates of rows by itself, and sums go to {@link Reductions}.
 */
public final class Rows {
  /** A column is gathered from so many rows at a time, which then stay in the cache. */
  private static final int GATHERED = 128;

  private Rows() {}

  /** Σ x[i]·y[i] over {@code from} ≤ i < {@code to}, in four interleaved sums. */
  public static double dot(double[] x, double[] y, int from, int to) {
    int whole = to - (to - from) % 8;
    double sum = Reductions.TWIN.forWork(to - from).dot(x, y, from, whole);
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

  /** So many copies of a value. */
  public static double[] filled(int size, double value) {
    double[] x = new double[size];
    Arrays.fill(x, value);
    return x;
  }

  /** The sums of the first 1, 2, … elements. */
  public static double[] runningSums(double[] x) {
    double[] sums = new double[x.length];
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum += x[i];
      sums[i] = sum;
    }
    return sums;
  }

  /** The first position at which increasing numbers reach a level, or else the last. */
  public static int firstAtLeast(double[] sorted, double level) {
    int low = 0;
    for (int high = sorted.length - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < level) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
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
    double[][] columns = zeros(width, rows.length);
    transpose(rows, columns);
    return columns;
  }

  /** The same, into rows that are there. */
  public static void transpose(double[][] rows, double[][] columns) {
    int[] positions = new int[columns.length];
    Arrays.setAll(positions, j -> j);
    columns(rows, positions, columns);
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

  /** The positions of the elements that are within a margin of the least. */
  public static int[] nearLeast(double[] x, double margin) {
    double least = x[0];
    for (double element : x) {
      if (element < least) {
        least = element;
      }
    }
    IntStream.Builder near = IntStream.builder();
    for (int i = 0; i < x.length; i++) {
      if (x[i] <= least + margin) {
        near.add(i);
      }
    }
    return near.build().toArray();
  }

  /** Whether all elements are numbers from {@code lower} to {@code upper}. */
  public static boolean between(double[] x, double lower, double upper) {
    return Reductions.TWIN.forWork(x.length).between(x, 0, lower, upper);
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
    for (int i = from; i < to; i++) {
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

  /** The same of integers. */
  public static int[] select(int[] x, int[] positions) {
    int[] z = new int[positions.length];
    Arrays.setAll(z, i -> x[positions[i]]);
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
    for (int i = from; i < to; i++) {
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
      addFour(y, 1, a, rows, k, from, to);
    }
    for (; k < last; k++) {
      add(y, a[k], rows[k], from, to);
    }
  }

  /** y[i] += sign·(a[k]·x[k][i] + … + a[k+3]·x[k+3][i]), summed in pairs. */
  public static void addFour(
      double[] y, int sign, double[] a, double[][] x, int k, int from, int to) {
    double a0 = sign * a[k];
    double a1 = sign * a[k + 1];
    double a2 = sign * a[k + 2];
    double a3 = sign * a[k + 3];
    double[] x0 = x[k];
    double[] x1 = x[k + 1];
    double[] x2 = x[k + 2];
    double[] x3 = x[k + 3];
    for (int i = from; i < to; i++) {
      y[i] += (a0 * x0[i] + a1 * x1[i]) + (a2 * x2[i] + a3 * x3[i]);
    }
  }
}
