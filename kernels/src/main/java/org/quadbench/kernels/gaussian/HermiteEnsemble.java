package org.quadbench.kernels.gaussian;

import java.util.Arrays;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Tridiagonal;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.MatrixModel;

/**
 * The projection DPP of the {@link HermiteBasis}, from a tridiagonal matrix (Dumitriu and Edelman
 * 2002).
 */
record HermiteEnsemble(double mean, double unit) implements MatrixModel {
  @Override
  public Nodes draw(int n, Rng rng) {
    double[] diagonal = new double[n];
    double[] beside = new double[n - 1];
    Arrays.setAll(diagonal, k -> rng.normal());
    Arrays.setAll(beside, k -> Math.sqrt(rng.gamma(n - 1 - k)));
    double[] zeros = Tridiagonal.eigenvalues(diagonal, beside);
    return Nodes.ofAxes(Arrays.stream(zeros).map(z -> mean + unit * z).toArray());
  }
}
