package org.quadbench.kernels.polynomial;

import java.util.Arrays;
import java.util.List;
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
   * The weight is too sensitive to be taken at the rounded zero, so it is taken one secant step on,
   * in double-double. Christoffel and Darboux's φ_n′ = Σφ_k²/(b φ_{n−1}) would not do for that
   * step: near a singular end of the measure, φ_{n−1} has a zero closer than doubles resolve.
   */
  private void polish(int n, double[] x, double[] weights, int from, int to) {
    int size = to - from;
    Reals start = Precision.DOUBLE_DOUBLE.of(Arrays.copyOfRange(x, from, to));
    double h = 0x1p-56 * Math.max(Math.abs(x[0]), Math.abs(x[n - 1])) + Double.MIN_NORMAL;
    PolynomialCursor both =
        basis.walk(Reals.concat(List.of(start, start.plus(h))), n, Precision.DOUBLE);
    for (int k = 0; k < n; k++) {
      both.advance();
    }
    double[] steps = new double[size];
    for (int i = 0; i < size; i++) {
      double here = both.mantissa(i);
      double there =
          Math.scalb(both.mantissa(size + i), both.exponent(size + i) - both.exponent(i));
      steps[i] = here == 0 ? 0 : h * (here / (there - here));
    }
    Reals zeros = start.minus(Precision.DOUBLE_DOUBLE.of(steps));
    Sums fine = new Sums(basis.walk(zeros, n, Precision.DOUBLE), size, n);
    for (int i = 0; i < size; i++) {
      x[from + i] = zeros.at(i);
      weights[from + i] = Math.scalb(1 / fine.squares[i], -2 * fine.exponents[i]);
    }
  }

  /** Σ_{k<n} φ_k², without a factor 4^exponent. */
  private static final class Sums {
    final double[] squares;
    final int[] exponents;

    Sums(PolynomialCursor walk, int size, int n) {
      squares = new double[size];
      exponents = new int[size];
      for (int k = 0; k < n; k++) {
        for (int i = 0; i < size; i++) {
          if (exponents[i] != walk.exponent(i)) {
            squares[i] = Math.scalb(squares[i], 2 * (exponents[i] - walk.exponent(i)));
            exponents[i] = walk.exponent(i);
          }
          squares[i] += walk.mantissa(i) * walk.mantissa(i);
        }
        walk.advance();
      }
    }
  }
}
