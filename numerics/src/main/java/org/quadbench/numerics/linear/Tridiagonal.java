package org.quadbench.numerics.linear;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import org.quadbench.numerics.Decimal;

/** Eigenvalues of symmetric tridiagonal matrices, in O(n²) time and O(n) memory. */
public final class Tridiagonal {
  private static final int MOST_SWEEPS = 100;
  private static final int CORNER = 8;

  private Tridiagonal() {}

  /**
   * The eigenvalues in increasing order, with an error of a few ε times the largest, by the QR
   * iteration without square roots (Pal, Walker and Kahan). The entries are finite, and {@code
   * beside} has one fewer than {@code diagonal}.
   */
  public static double[] eigenvalues(double[] diagonal, double[] beside) {
    int n = diagonal.length;
    if (beside.length != n - 1) {
      throw new IllegalArgumentException(beside.length + " entries beside a diagonal of " + n);
    }
    // With entries near 1, squares do not overflow, and only negligible ones underflow.
    double[] entries = Doubles.concat(diagonal, beside);
    double largest = Math.max(Doubles.max(entries), -Doubles.min(entries));
    if (!Double.isFinite(largest)) {
      throw new IllegalArgumentException("entries must be finite, not " + Decimal.of(largest));
    }
    int exponent = Math.getExponent(largest);
    double[] d = scaled(diagonal, -exponent);
    double[] e = scaled(beside, -exponent);
    Arrays.setAll(e, i -> e[i] * e[i]);
    int sweeps = 0;
    for (int last = n - 1; last > 0; ) {
      int first = last;
      // Between equal eigenvalues, rounding can keep an entry at a unit in their last place.
      double negligible = sweeps < MOST_SWEEPS / 3 ? 0x1p-108 : 0x1p-100;
      while (first > 0 && e[first - 1] > negligible) {
        first--;
      }
      if (first == last) {
        last--;
        sweeps = 0;
      } else if (sweeps++ < MOST_SWEEPS) {
        sweep(d, e, first, last, shift(d, e, first, last, sweeps == 1));
      } else {
        throw new ArithmeticException("the tridiagonal QR iteration does not converge");
      }
    }
    Arrays.sort(d);
    return scaled(d, exponent);
  }

  /**
   * Wilkinson's shift, which always converges. A first sweep of a long block tries a better one, by
   * Newton's method on the last pivot of a small corner, which often saves the second sweep.
   */
  private static double shift(double[] d, double[] squares, int first, int last, boolean refined) {
    double half = (d[last - 1] - d[last]) / 2;
    double square = squares[last - 1];
    double shift = d[last] - square / (half + Math.copySign(Math.sqrt(half * half + square), half));
    for (int step = 0; refined && last - first > 5 * CORNER && step < 2; step++) {
      double pivot = d[last - CORNER] - shift;
      double slope = 1;
      for (int k = last - CORNER; k < last; k++) {
        double ratio = squares[k] / pivot;
        slope = 1 + slope * ratio / pivot;
        pivot = d[k + 1] - shift - ratio;
      }
      shift += Double.isFinite(pivot / slope) ? pivot / slope : 0;
    }
    return shift;
  }

  /**
   * One QR step on a block, with the squares of the entries beside the diagonal. Rotation k has
   * cos² = p/r and sin² = b/r. The next p is γ²/cos², arranged so that it waits for one division
   * only.
   */
  private static void sweep(double[] d, double[] squares, int first, int last, double shift) {
    double gamma = d[first] - shift;
    double p = gamma * gamma;
    double cos = 1;
    double sin = 0;
    for (int k = first; k < last; k++) {
      double b = squares[k];
      double r = p + b;
      double next = d[k + 1];
      double numerator = p * (next - shift) - b * gamma;
      double reciprocal = 1 / r;
      double before = gamma;
      double cosBefore = cos;
      if (k > first) {
        squares[k - 1] = sin * r;
      }
      cos = p * reciprocal;
      sin = b * reciprocal;
      gamma = numerator * reciprocal;
      d[k] = before + (next - gamma);
      // Below this the quotient could underflow, and equals its limit at p = 0 to all digits.
      p = p > 0x1p-400 ? numerator * numerator / (r * p) : cosBefore * b;
    }
    squares[last - 1] = sin * p;
    d[last] = shift + gamma;
  }

  private static double[] scaled(double[] x, int exponent) {
    double[] scaled = new double[x.length];
    Arrays.setAll(scaled, i -> Math.scalb(x[i], exponent));
    return scaled;
  }
}
