package org.quadbench.kernels.jacobi;

import java.util.List;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.special.Beta;
import org.quadbench.kernels.polynomial.Christoffel;
import org.quadbench.kernels.product.Product;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Marginal;
import org.quadbench.vocabulary.Capabilities;

/**
 * One axis of {@code jacobi}: the measure on [−1, 1] with density proportional to (1−x)^a (1+x)^b.
 */
public record Jacobi(double a, double b) implements Marginal {
  public static Kernel product(List<Jacobi> axes) {
    return Product.of(axes, Jacobi::kernel).ordered(new LargestDegree());
  }

  private Kernel kernel() {
    JacobiBasis basis = new JacobiBasis(this);
    return Product.factorOn(this)
        .with(Capability.BASIS, basis)
        .with(Capability.BASIS_DRAWS, new JacobiDraws(this, basis.recurrence()))
        .with(Capabilities.MATRIX_MODEL, new JacobiEnsemble(a, b))
        .with(Capabilities.GAUSS_RULE, new Christoffel(basis));
  }

  /** log ∫ (1−x)^a (1+x)^b dx. */
  double logMass() {
    return (a + b + 1) * StrictMath.log(2) + Beta.logBeta(a + 1, b + 1);
  }

  @Override
  public double lower() {
    return -1;
  }

  @Override
  public double upper() {
    return 1;
  }

  @Override
  public double quantile(double u) {
    if (u == 0.5 && a == b) {
      return 0;
    }
    return u > 0.5
        ? 1 - 2 * betaQuantile(1 - u, a + 1, b + 1)
        : 2 * betaQuantile(u, b + 1, a + 1) - 1;
  }

  private static double betaQuantile(double u, double p, double q) {
    return new BrentSolver(0x1p-53, 0x1p-56, 0)
        .solve(10_000, t -> t == 1 ? 1 - u : Beta.regularizedBeta(t, p, q, 1e-15) - u, 0, 1);
  }

  @Override
  public double density(double x, double fromLower, double fromUpper) {
    // One power may underflow where the whole does not, but its square root cannot.
    double root =
        StrictMath.pow(fromUpper, a / 2)
            * StrictMath.pow(fromLower, b / 2)
            * StrictMath.exp(-logMass() / 2);
    return root * root;
  }

  @Override
  public double draw(Rng rng) {
    return 2 * (a == 0 && b == 0 ? rng.uniform() : rng.beta(b + 1, a + 1)) - 1;
  }
}
