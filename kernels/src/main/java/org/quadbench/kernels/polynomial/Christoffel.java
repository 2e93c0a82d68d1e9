package org.quadbench.kernels.polynomial;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.GaussRule;
import org.quadbench.spi.Nodes;

/**
 * Gauss rules: the zeros of φ_n, with the weights 1/Σ_{k<n} φ_k², which are accurate however small.
 */
public record Christoffel(PolynomialBasis basis) implements GaussRule {
  /** Points that walk together, few enough to stay in the cache. */
  private static final int BLOCK = 256;

  @Override
  public Nodes onAxis(int axis, int n) {
    double[] x = basis.recurrence().zeros(n);
    double[] weights = new double[n];
    for (int from = 0; from < n; from += BLOCK) {
      polish(n, x, weights, from, Math.min(n, from + BLOCK));
    }
    return Nodes.onLine(x).withWeights(weights);
  }

  /**
   * Near a zero Σφ_k² = b_{n−1} φ_n′ φ_{n−1} (Christoffel–Darboux), which gives a Newton step. The
   * weight is too sensitive to be taken at the rounded zero, so it is taken at the sum in
   * double-double.
   */
  private void polish(int n, double[] x, double[] weights, int from, int to) {
    int size = to - from;
    Reals start = Precision.DOUBLE.of(Arrays.copyOfRange(x, from, to));
    Sums rough = new Sums(basis.walk(start, n, Precision.DOUBLE), size, n);
    double b = basis.recurrence().upTo(n, Precision.DOUBLE).b().get(n - 1).doubleValue();
    double[] steps = new double[size];
    Arrays.setAll(steps, i -> b * rough.lastProduct[i] / rough.squares[i]);
    Reals zeros = start.to(Precision.DOUBLE_DOUBLE).minus(Precision.DOUBLE_DOUBLE.of(steps));
    Sums fine = new Sums(basis.walk(zeros, n, Precision.DOUBLE), size, n);
    for (int i = 0; i < size; i++) {
      x[from + i] = zeros.at(i);
      weights[from + i] = Math.scalb(1 / fine.squares[i], -2 * fine.exponents[i]);
    }
  }

  /** Σ_{k<n} φ_k² and φ_{n−1} φ_n, both without a factor 4^exponent. */
  private static final class Sums {
    final double[] squares;
    final double[] lastProduct;
    final int[] exponents;

    Sums(PolynomialCursor walk, int size, int n) {
      squares = new double[size];
      lastProduct = new double[size];
      exponents = new int[size];
      for (int k = 0; k < n; k++) {
        for (int i = 0; i < size; i++) {
          if (exponents[i] != walk.exponent(i)) {
            squares[i] = Math.scalb(squares[i], 2 * (exponents[i] - walk.exponent(i)));
            exponents[i] = walk.exponent(i);
          }
          lastProduct[i] = walk.mantissa(i);
          squares[i] += lastProduct[i] * lastProduct[i];
        }
        walk.advance();
      }
      for (int i = 0; i < size; i++) {
        lastProduct[i] *= Math.scalb(walk.mantissa(i), walk.exponent(i) - exponents[i]);
      }
    }
  }
}
