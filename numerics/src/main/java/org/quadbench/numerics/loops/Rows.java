package org.quadbench.numerics.loops;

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

  /** {@link #combine} for y with a and for z with b, with the same bits and a third fewer loads. */
  public static void combineTwo(
      double[] y,
      double[] a,
      double[] z,
      double[] b,
      double[][] rows,
      int first,
      int last,
      int from,
      int to) {
    int k = first;
    for (; Vm.LONG_LOOPS && k < last - 3; k += 4) {
      addFourTwice(y, a, z, b, rows, k, from, to);
    }
    combine(y, a, rows, k, last, from, to);
    combine(z, b, rows, k, last, from, to);
  }

  private static void addFourTwice(
      double[] y, double[] a, double[] z, double[] b, double[][] rows, int k, int from, int to) {
    double a0 = a[k];
    double a1 = a[k + 1];
    double a2 = a[k + 2];
    double a3 = a[k + 3];
    double b0 = b[k];
    double b1 = b[k + 1];
    double b2 = b[k + 2];
    double b3 = b[k + 3];
    double[] x0 = rows[k];
    double[] x1 = rows[k + 1];
    double[] x2 = rows[k + 2];
    double[] x3 = rows[k + 3];
    for (int i = from; i < to; i++) {
      double v0 = x0[i];
      double v1 = x1[i];
      double v2 = x2[i];
      double v3 = x3[i];
      double oldY = y[i];
      double oldZ = z[i];
      y[i] = oldY + ((a0 * v0 + a1 * v1) + (a2 * v2 + a3 * v3));
      z[i] = oldZ + ((b0 * v0 + b1 * v1) + (b2 * v2 + b3 * v3));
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
    for (int i = from; i < to; i++) {
      y[i] += (a0 * x0[i] + a1 * x1[i]) + (a2 * x2[i] + a3 * x3[i]);
    }
  }
}
