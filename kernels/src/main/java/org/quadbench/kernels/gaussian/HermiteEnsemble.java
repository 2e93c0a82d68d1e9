package org.quadbench.kernels.gaussian;

import java.util.Arrays;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Tridiagonal;
import org.quadbench.spi.MatrixModel;

/**
 * The projection DPP of the {@link HermiteBasis}, from a tridiagonal matrix (Dumitriu and Edelman
 * 2002).
 */
record HermiteEnsemble(double unit) implements MatrixModel {
  @Override
  public double[][] draw(int n, Rng rng) {
    double[] diagonal = new double[n];
    double[] beside = new double[n - 1];
    Arrays.setAll(diagonal, k -> rng.normal());
    Arrays.setAll(beside, k -> Math.sqrt(rng.gamma(n - 1 - k)));
    return Arrays.stream(Tridiagonal.eigenvalues(diagonal, beside))
        .mapToObj(z -> new double[] {unit * z})
        .toArray(double[][]::new);
  }
}
