package org.quadbench.numerics.linear;

import java.util.Arrays;
import org.quadbench.numerics.Decimal;

/** Eigenvalues of symmetric tridiagonal matrices, in O(n²) time and O(n) memory. */
public final class Tridiagonal {
  private static final int MOST_SWEEPS = 100;

  private Tridiagonal() {}

  /**
   * The eigenvalues in increasing order, with an error of a few ε times the largest, by the
   * implicit QR iteration with Wilkinson's shift. The entries are finite, and {@code beside} has
   * one fewer than {@code diagonal}.
   */
  public static double[] eigenvalues(double[] diagonal, double[] beside) {
    int n = diagonal.length;
    if (beside.length != n - 1) {
      throw new IllegalArgumentException(beside.length + " entries beside a diagonal of " + n);
    }
    // With entries near 1, squares do not overflow, and only negligible ones underflow.
    int exponent = Math.getExponent(Math.max(largest(diagonal), largest(beside)));
    double[] d = scaled(diagonal, -exponent);
    double[] e = scaled(beside, -exponent);
    int sweeps = 0;
    for (int last = n - 1; last > 0; ) {
      int first = last;
      // Between equal eigenvalues, rounding can keep an entry at a unit in their last place.
      double negligible = sweeps < MOST_SWEEPS / 3 ? 0x1p-54 : 0x1p-50;
      while (first > 0 && Math.abs(e[first - 1]) > negligible) {
        first--;
      }
      if (first == last) {
        last--;
        sweeps = 0;
      } else if (sweeps++ < MOST_SWEEPS) {
        sweep(d, e, first, last);
      } else {
        throw new ArithmeticException("the tridiagonal QR iteration does not converge");
      }
    }
    Arrays.sort(d);
    return scaled(d, exponent);
  }

  /** Chases the bulge (x, z) down the block with plane rotations. */
  private static void sweep(double[] d, double[] e, int first, int last) {
    double half = (d[last - 1] - d[last]) / 2;
    double square = e[last - 1] * e[last - 1];
    double shift = d[last] - square / (half + Math.copySign(Math.sqrt(half * half + square), half));
    double x = d[first] - shift;
    double z = e[first];
    for (int k = first; k < last; k++) {
      double r = Math.sqrt(x * x + z * z);
      double c = r == 0 ? 1 : x / r;
      double s = r == 0 ? 0 : z / r;
      if (k > first) {
        e[k - 1] = r;
      }
      double t = s * (d[k + 1] - d[k]) + 2 * c * e[k];
      d[k] += s * t;
      d[k + 1] -= s * t;
      x = c * t - e[k];
      e[k] = x;
      if (k + 1 < last) {
        z = s * e[k + 1];
        e[k + 1] *= c;
      }
    }
  }

  private static double largest(double[] x) {
    double largest = 0;
    for (double entry : x) {
      largest = Math.max(largest, Math.abs(entry));
    }
    if (!Double.isFinite(largest)) {
      throw new IllegalArgumentException("entries must be finite, not " + Decimal.of(largest));
    }
    return largest;
  }

  private static double[] scaled(double[] x, int exponent) {
    double[] scaled = new double[x.length];
    Arrays.setAll(scaled, i -> Math.scalb(x[i], exponent));
    return scaled;
  }
}
