package org.quadbench.sphere;

import org.quadbench.numerics.loops.Rows;

/** Orthonormal complex rows C with C v = 0 for all the vectors v that were taken so far. */
final class ComplexComplement {
  private final int n;
  private final double[][] real;
  private final double[][] imaginary;
  private int rows;

  ComplexComplement(int n) {
    this.n = n;
    rows = n;
    real = new double[n][n];
    imaginary = new double[n][n];
    for (int i = 0; i < n; i++) {
      real[i][i] = 1;
    }
  }

  /** Takes v, given as its real and imaginary parts, if |C v|² is above the level. */
  boolean shrinksBy(double[][] v, double level) {
    double[] re = new double[rows];
    double[] im = new double[rows];
    for (int i = 0; i < rows; i++) {
      re[i] = Rows.dot(real[i], v[0], 0, n) - Rows.dot(imaginary[i], v[1], 0, n);
      im[i] = Rows.dot(real[i], v[1], 0, n) + Rows.dot(imaginary[i], v[0], 0, n);
    }
    double square = Rows.dot(re, re, 0, rows) + Rows.dot(im, im, 0, rows);
    if (square > level) {
      reflect(re, im, Math.sqrt(square));
    }
    return square > level;
  }

  /** The reflection I − 2uuᴴ/|u|² puts all of a = C v in the last row, which is then dropped. */
  private void reflect(double[] re, double[] im, double length) {
    int last = rows - 1;
    double end = StrictMath.hypot(re[last], im[last]);
    // u = a + |a| e_last, turned to the phase of a's last entry.
    re[last] += length * (end == 0 ? 1 : re[last] / end);
    im[last] += length * (end == 0 ? 0 : im[last] / end);
    double[] sumReal = new double[n];
    double[] sumImaginary = new double[n];
    for (int i = 0; i < rows; i++) {
      add(sumReal, sumImaginary, re[i], -im[i], real[i], imaginary[i]);
    }
    double factor = -1 / (length * (length + end));
    for (int i = 0; i < last; i++) {
      add(real[i], imaginary[i], factor * re[i], factor * im[i], sumReal, sumImaginary);
    }
    rows = last;
  }

  /** y += (a + ib) x. */
  private void add(
      double[] yReal,
      double[] yImaginary,
      double a,
      double b,
      double[] xReal,
      double[] xImaginary) {
    Rows.add(yReal, a, xReal, 0, n);
    Rows.add(yReal, -b, xImaginary, 0, n);
    Rows.add(yImaginary, a, xImaginary, 0, n);
    Rows.add(yImaginary, b, xReal, 0, n);
  }
}
