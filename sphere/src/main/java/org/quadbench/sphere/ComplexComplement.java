package org.quadbench.sphere;

import org.quadbench.numerics.loops.Complexes;
import org.quadbench.numerics.loops.Rows;

/** Orthonormal complex rows C with C v = 0 for all the vectors v that were taken so far. */
final class ComplexComplement {
  private final Complexes[] c;
  private int rows;

  ComplexComplement(int n) {
    rows = n;
    c = new Complexes[n];
    for (int i = 0; i < n; i++) {
      c[i] = new Complexes(n);
      c[i].re[i] = 1;
    }
  }

  /** Takes v if |C v|² is above the level. */
  boolean shrinksBy(Complexes v, double level) {
    int n = c.length;
    double[] re = new double[rows];
    double[] im = new double[rows];
    for (int i = 0; i < rows; i++) {
      re[i] = Rows.dot(c[i].re, v.re, 0, n) - Rows.dot(c[i].im, v.im, 0, n);
      im[i] = Rows.dot(c[i].re, v.im, 0, n) + Rows.dot(c[i].im, v.re, 0, n);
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
    Complexes sum = new Complexes(c.length);
    for (int i = 0; i < rows; i++) {
      sum.addMultiple(re[i], -im[i], c[i]);
    }
    double factor = -1 / (length * (length + end));
    for (int i = 0; i < last; i++) {
      c[i].addMultiple(factor * re[i], factor * im[i], sum);
    }
    rows = last;
  }
}
