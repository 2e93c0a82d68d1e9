package org.quadbench.numerics.linear;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/**
 * {@link Factors} for a small symmetric matrix of doubles, where the steps between products take
 * more time than the products. It finishes four rows in one pass. These panels count from the last
 * row, so that all of their rows are whole vectors long.
 */
final class PanelFactors implements Inverse {
  /** Up to this size the factors stay in the cache. */
  static final int MOST = 256;

  /** U without its ones above the diagonal, and L = UᵀD below. */
  private final double[][] rows;

  private final double[] reciprocals;
  private final Pivots pivots;
  private final int n;

  /** The rows before the first panel. */
  private final int odd;

  /** Factors in place; only the upper triangle is read. */
  PanelFactors(double[][] rows, Pivots pivots) {
    this.rows = rows;
    this.pivots = pivots;
    n = rows.length;
    odd = n % 4;
    reciprocals = new double[n];
    for (int i = 0; i < odd; i++) {
      for (int k = 0; k < i; k++) {
        Rows.add(rows[i], -rows[i][k], rows[k], i, n);
      }
      finishRow(i, n);
    }
    for (int i = odd; i < n; i += 4) {
      Products.subtractUpper(rows, rows, rows, new Span(i, i + 4), new Span(0, i), new Span(i, n));
      for (int k = i; k < i + 4; k++) {
        finishRow(k, i + 4);
        for (int j = k + 1; j < i + 4; j++) {
          for (int l = j; l < i + 4; l++) {
            rows[j][l] -= rows[j][k] * rows[k][l];
          }
        }
      }
      finishPanel(i);
    }
  }

  /** Copies row i to L, and divides it by its pivot, before the column {@code to}. */
  private void finishRow(int i, int to) {
    double[] row = rows[i];
    pivots.check(
        i, row[i] > 0 && Double.isFinite(row[i]) ? Math.getExponent(row[i]) : Real.ZERO_MAGNITUDE);
    double reciprocal = 1 / row[i];
    reciprocals[i] = reciprocal;
    for (int j = i + 1; j < to; j++) {
      rows[j][i] = row[j];
      row[j] *= reciprocal;
    }
  }

  /** The same for four rows, right of their own columns. */
  private void finishPanel(int i) {
    double[] u0 = rows[i];
    double[] u1 = rows[i + 1];
    double[] u2 = rows[i + 2];
    double[] u3 = rows[i + 3];
    double u01 = u0[i + 1];
    double u02 = u0[i + 2];
    double u03 = u0[i + 3];
    double u12 = u1[i + 2];
    double u13 = u1[i + 3];
    double u23 = u2[i + 3];
    double r0 = reciprocals[i];
    double r1 = reciprocals[i + 1];
    double r2 = reciprocals[i + 2];
    double r3 = reciprocals[i + 3];
    for (int j = i + 4; j < n; j++) {
      double l0 = u0[j];
      double l1 = u1[j] - l0 * u01;
      double l2 = u2[j] - l0 * u02 - l1 * u12;
      double l3 = u3[j] - l0 * u03 - l1 * u13 - l2 * u23;
      double[] l = rows[j];
      l[i + 3] = l3;
      l[i + 2] = l2;
      l[i + 1] = l1;
      l[i] = l0;
      u0[j] = l0 * r0;
      u1[j] = l1 * r1;
      u2[j] = l2 * r2;
      u3[j] = l3 * r3;
    }
  }

  @Override
  public Reals solve(Reals b) {
    double[] y = b.toDoubles();
    for (int i = 0; i < odd; i++) {
      Rows.add(y, -y[i], rows[i], i + 1, n);
    }
    for (int i = odd; i < n; i += 4) {
      forward(y, i);
    }
    for (int i = n - 4; i >= odd; i -= 4) {
      backward(y, i);
    }
    for (int i = odd - 1; i >= 0; i--) {
      y[i] *= reciprocals[i];
      Rows.add(y, -y[i], rows[i], 0, i);
    }
    return Precision.DOUBLE.of(y);
  }

  private void forward(double[] y, int i) {
    double[] u0 = rows[i];
    double[] u1 = rows[i + 1];
    double[] u2 = rows[i + 2];
    double y0 = y[i];
    double y1 = y[i + 1] - y0 * u0[i + 1];
    double y2 = y[i + 2] - y0 * u0[i + 2] - y1 * u1[i + 2];
    double y3 = y[i + 3] - y0 * u0[i + 3] - y1 * u1[i + 3] - y2 * u2[i + 3];
    y[i + 1] = y1;
    y[i + 2] = y2;
    y[i + 3] = y3;
    Rows.addFour(y, -1, y, rows, i, i + 4, n);
  }

  private void backward(double[] y, int i) {
    double[] l1 = rows[i + 1];
    double[] l2 = rows[i + 2];
    double[] l3 = rows[i + 3];
    double x3 = y[i + 3] * reciprocals[i + 3];
    double x2 = (y[i + 2] - x3 * l3[i + 2]) * reciprocals[i + 2];
    double x1 = (y[i + 1] - x3 * l3[i + 1] - x2 * l2[i + 1]) * reciprocals[i + 1];
    double x0 = (y[i] - x3 * l3[i] - x2 * l2[i] - x1 * l1[i]) * reciprocals[i];
    y[i] = x0;
    y[i + 1] = x1;
    y[i + 2] = x2;
    y[i + 3] = x3;
    Rows.addFour(y, -1, y, rows, i, 0, i);
  }
}
