package org.quadbench.estimators;

import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Law;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/** w_i = g(x_i) / Σ_{m≤N} φ_m(x_i)²: one over the intensity of the projection DPP. */
final class BardenetHardy implements Estimator {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.<Factory<Estimator>>of(
              Kind.ESTIMATOR,
              "bh",
              "Bardenet-Hardy weights: g(x) over the intensity of the DPP.",
              arguments -> BardenetHardy::new)
          .citing("Bardenet and Hardy 2020, Monte Carlo with determinantal point processes");

  private BardenetHardy(Kernel kernel) {
    kernel.require(Capability.BASIS);
  }

  @Override
  public Weights weights(Problem problem, Target target) {
    int n = problem.nodes().size();
    Cap.onKernelValues(n, problem.precision());
    Matrix basis = problem.basis(n);
    Reals intensity = problem.precision().fill(n, 0);
    for (int m = 0; m < n; m++) {
      intensity = intensity.plus(basis.row(m).times(basis.row(m)));
    }
    return Weights.of(problem.values(target).dividedBy(intensity));
  }

  @Override
  public boolean unbiased(Law law, Target target, int n) {
    return law.equals(Law.PROJECTION_DPP);
  }

  @Override
  public double bytes(int n) {
    return 24.0 * n * n;
  }

  @Override
  public double cost(int n) {
    return 40.0 * n * n;
  }
}
