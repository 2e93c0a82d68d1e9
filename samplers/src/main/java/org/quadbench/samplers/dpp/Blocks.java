package org.quadbench.samplers.dpp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.loops.Rows;

/** Products and factorisations of matrices in doubles, by row updates that stay in the cache. */
final class Blocks {
  /** A tile of this many numbers fits the first-level cache. */
  private static final int TILE = 4096;

  private static final int WIDEST = 320;

  private Blocks() {}

  /** out[i] += Σ a[i][k]·rows[k] over {@code first} ≤ k < {@code last}, for each row of a. */
  static void multiply(double[][] out, double[][] a, double[][] rows, int first, int last) {
    int width = rows[0].length;
    int step = tileHeight(width);
    for (int from = 0; from < width; from += WIDEST) {
      int to = Math.min(width, from + WIDEST);
      for (int k = first; k < last; k += step) {
        combine(out, a, rows, 0, a.length, k, Math.min(last, k + step), from, to);
      }
    }
  }

  /**
   * Forward substitution: for each i in turn, rows[i] += Σ a[i][k]·rows[k] over {@code first} ≤ k <
   * min(i, {@code last}), in the first {@code width} columns.
   */
  static void substitute(double[][] rows, double[][] a, int first, int last, int width) {
    int step = tileHeight(width);
    for (int from = 0; from < width; from += WIDEST) {
      int to = Math.min(width, from + WIDEST);
      for (int k = first; k < last; k += step) {
        int end = Math.min(last, k + step);
        for (int i = k + 1; i < end; i++) {
          Rows.combine(rows[i], a[i], rows, k, i, from, to);
        }
        combine(rows, a, rows, end, rows.length, k, end, from, to);
      }
    }
  }

  /** The upper triangle of AᵀA, from the columns of A and its rows. */
  static double[][] gram(double[][] columns, double[][] rows) {
    int size = columns.length;
    double[][] gram = Rows.zeros(size, size);
    int step = tileHeight(size);
    for (int from = 0; from < size; from += WIDEST) {
      int to = Math.min(size, from + WIDEST);
      for (int k = 0; k < rows.length; k += step) {
        int end = Math.min(rows.length, k + step);
        for (int i = 0; i < to; i += 2) {
          combine(gram, columns, rows, i, Math.min(to, i + 2), k, end, Math.max(from, i), to);
        }
      }
    }
    // The second row of each pair started a column early.
    for (int i = 1; i < size; i += 2) {
      gram[i][i - 1] = 0;
    }
    return gram;
  }

  /**
   * Factors an upper triangle in place as UᵀD⁻¹U, where D is U's diagonal, as if the rows and
   * columns whose pivot is not above its level were not there. Gives the positions of the others.
   */
  static int[] factor(double[][] gram, double[] levels) {
    int size = gram.length;
    double[][] done = new double[size][];
    int[] pivots = new int[size];
    double[] reciprocals = new double[size];
    double[] multiples = new double[size];
    int count = 0;
    for (int i = 0; i < size; i++) {
      double pivot = gram[i][i];
      for (int k = 0; k < count; k++) {
        multiples[k] = -done[k][i] * reciprocals[k];
        pivot += multiples[k] * done[k][i];
      }
      if (pivot > levels[i]) {
        Rows.combine(gram[i], multiples, done, 0, count, i + 1, size);
        gram[i][i] = pivot;
        done[count] = gram[i];
        reciprocals[count] = 1 / pivot;
        pivots[count++] = i;
      }
    }
    return Arrays.copyOf(pivots, count);
  }

  /** The squared norm of each column. */
  static double[] squaredColumns(double[][] rows) {
    double[] sums = new double[rows[0].length];
    for (double[] row : rows) {
      for (int i = 0; i < sums.length; i++) {
        sums[i] += row[i] * row[i];
      }
    }
    return sums;
  }

  /** The columns at some positions, each as a row. */
  static double[][] columns(double[][] rows, int[] positions) {
    double[][] columns = Rows.zeros(positions.length, rows.length);
    for (int i = 0; i < positions.length; i++) {
      double[] column = columns[i];
      int position = positions[i];
      for (int k = 0; k < rows.length; k++) {
        column[k] = rows[k][position];
      }
    }
    return columns;
  }

  /** The first {@code width} columns, each as a row. */
  static double[][] transposed(double[][] rows, int width) {
    return columns(rows, IntStream.range(0, width).toArray());
  }

  /** {@link Rows#combine} for the rows of out from {@code top} up to {@code bottom}. */
  private static void combine(
      double[][] out,
      double[][] a,
      double[][] rows,
      int top,
      int bottom,
      int first,
      int last,
      int from,
      int to) {
    int i = top;
    for (; i + 1 < bottom; i += 2) {
      Rows.combineTwo(out[i], a[i], out[i + 1], a[i + 1], rows, first, last, from, to);
    }
    if (i < bottom) {
      Rows.combine(out[i], a[i], rows, first, last, from, to);
    }
  }

  private static int tileHeight(int width) {
    return TILE / Math.max(16, Math.min(WIDEST, width)) / 4 * 4;
  }
}
