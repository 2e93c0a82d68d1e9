package org.quadbench.kernels.jacobi;

import java.util.Arrays;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Tridiagonal;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.MatrixModel;

/**
 * The projection DPP of the {@link JacobiBasis}, from a tridiagonal matrix (Killip and Nenciu 2004,
 * Theorem 2). It is written for [0, 1], in the canonical moments p_k = (1 + α_k)/2.
 */
record JacobiEnsemble(double a, double b) implements MatrixModel {
  @Override
  public Nodes draw(int n, Rng rng) {
    double[] diagonal = new double[n];
    double[] beside = new double[n - 1];
    double odd = 0;
    double evenPart = 0;
    for (int k = 0; k < n; k++) {
      int left = n - 1 - k;
      double even = rng.beta(left + (b + 1), left + (a + 1));
      double oddPart = (1 - odd) * even;
      diagonal[k] = evenPart + oddPart;
      if (left > 0) {
        odd = rng.beta(left, left - 1 + (a + 1) + (b + 1));
        evenPart = (1 - even) * odd;
        beside[k] = Math.sqrt(oddPart * evenPart);
      }
    }
    // The exact eigenvalues are in [0, 1]; rounding may put one an ulp outside.
    double[] t = Tridiagonal.eigenvalues(diagonal, beside);
    return Nodes.ofAxes(Arrays.stream(t).map(x -> Math.max(-1, Math.min(1, 2 * x - 1))).toArray());
  }
}
