package org.quadbench.numerics;

/**
 * The inner loops of dense linear algebra in doubles. Their bits do not depend on the processor.
 */
public final class Rows {
  private Rows() {}

  /** Σ x[i]·y[i] over {@code from} ≤ i < {@code to}, in four interleaved sums. */
  public static double dot(double[] x, double[] y, int from, int to) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    int i = from;
    for (; i < to - 3; i += 4) {
      s0 += x[i] * y[i];
      s1 += x[i + 1] * y[i + 1];
      s2 += x[i + 2] * y[i + 2];
      s3 += x[i + 3] * y[i + 3];
    }
    for (; i < to; i++) {
      s0 += x[i] * y[i];
    }
    return (s0 + s1) + (s2 + s3);
  }

  /** A matrix of zeros. Row by row is faster than {@code new double[height][width]}. */
  public static double[][] zeros(int height, int width) {
    double[][] rows = new double[height][];
    for (int i = 0; i < height; i++) {
      rows[i] = new double[width];
    }
    return rows;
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

  static void addFour(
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
    for (int i = from; i < to; i++) {
      y[i] += (a0 * x0[i] + a1 * x1[i]) + (a2 * x2[i] + a3 * x3[i]);
    }
  }
}
