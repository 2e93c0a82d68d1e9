package org.quadbench.numerics.linear;

import java.util.Arrays;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;

/**
 * The eigenvalues of a symmetric matrix in doubles, and as many leading eigenvectors as are asked
 * for: Householder reflections make it tridiagonal, and inverse iteration finds each vector. Errors
 * are a few ε times the largest eigenvalue.
 */
public final class Eigenpairs {
  private static final int ITERATIONS = 3;

  private final int n;
  private final Reflection[] reflections;
  private final double[] diagonal;
  private final double[] beside;
  private final double[] values;

  /** Reads the entries on and above the diagonal, and overwrites them. */
  public Eigenpairs(double[][] a) {
    n = a.length;
    reflections = new Reflection[n - 1];
    diagonal = new double[n];
    beside = new double[n - 1];
    for (int k = 0; k < n - 1; k++) {
      diagonal[k] = a[k][k];
      reflections[k] = Reflection.of(a[k], k + 1);
      beside[k] = reflections[k].image();
      reflectBothSides(a, a[k], k + 1);
    }
    diagonal[n - 1] = a[n - 1][n - 1];
    double[] increasing = Tridiagonal.eigenvalues(diagonal, beside);
    values = new double[n];
    Arrays.setAll(values, i -> increasing[n - 1 - i]);
  }

  /** With H = I − vvᵀ: HAH = A − vqᵀ − qvᵀ, where p = Av and q = p − (vᵀp/2) v. */
  private void reflectBothSides(double[][] a, double[] v, int from) {
    double[] q = new double[n];
    for (int i = from; i < n; i++) {
      q[i] += Rows.dot(a[i], v, i, n);
      Rows.add(q, v[i], a[i], i + 1, n);
    }
    Rows.add(q, -Rows.dot(q, v, from, n) / 2, v, from, n);
    for (int i = from; i < n; i++) {
      Rows.add(a[i], -v[i], q, i, n);
      Rows.add(a[i], -q[i], v, i, n);
    }
  }

  /** All the eigenvalues, from the largest down. */
  public double[] values() {
    return values.clone();
  }

  /** Orthonormal eigenvectors for the first {@code count} eigenvalues, one a row. */
  public double[][] vectors(int count) {
    Rng starts = Rng.keyed("eigenvectors");
    double[][] vectors = new double[count][n];
    for (int m = 0; m < count; m++) {
      double[] x = vectors[m];
      Arrays.setAll(x, i -> starts.uniform() - 0.5);
      for (int pass = 0; pass <= ITERATIONS; pass++) {
        if (pass < ITERATIONS) {
          solveShifted(values[m], x);
        }
        // Equal eigenvalues would give one vector again and again.
        for (int earlier = 0; earlier < m; earlier++) {
          Rows.add(x, -Rows.dot(x, vectors[earlier], 0, n), vectors[earlier], 0, n);
        }
        double norm = Rows.norm(x);
        Arrays.setAll(x, i -> x[i] / norm);
      }
    }
    for (int k = n - 2; k >= 0; k--) {
      for (double[] x : vectors) {
        reflections[k].apply(x);
      }
    }
    return vectors;
  }

  /** x becomes a multiple of (T − shift)⁻¹ x, by elimination with row exchanges. */
  private void solveShifted(double shift, double[] x) {
    double scale = Math.max(Double.MIN_NORMAL, Math.max(values[0], -values[n - 1]));
    double[] pivot = new double[n];
    double[] first = new double[n];
    double[] second = new double[n];
    double lead = (diagonal[0] - shift) / scale;
    double next = n > 1 ? beside[0] / scale : 0;
    for (int i = 0; i < n - 1; i++) {
      double below = beside[i] / scale;
      double centre = (diagonal[i + 1] - shift) / scale;
      double right = i < n - 2 ? beside[i + 1] / scale : 0;
      boolean exchange = Math.abs(below) > Math.abs(lead);
      pivot[i] = awayFromZero(exchange ? below : lead);
      first[i] = exchange ? centre : next;
      second[i] = exchange ? right : 0;
      double multiplier = (exchange ? lead : below) / pivot[i];
      lead = (exchange ? next : centre) - multiplier * first[i];
      next = (exchange ? 0 : right) - multiplier * second[i];
      double other = exchange ? x[i] : x[i + 1];
      x[i] = exchange ? x[i + 1] : x[i];
      x[i + 1] = other - multiplier * x[i];
    }
    x[n - 1] /= awayFromZero(lead);
    for (int i = n - 2; i >= 0; i--) {
      x[i] = (x[i] - first[i] * x[i + 1] - (i < n - 2 ? second[i] * x[i + 2] : 0)) / pivot[i];
    }
  }

  /** The shift is an eigenvalue, so a pivot may vanish; moving it by ε is within the rounding. */
  private static double awayFromZero(double pivot) {
    return Math.abs(pivot) < 0x1p-52 ? Math.copySign(0x1p-52, pivot) : pivot;
  }
}
