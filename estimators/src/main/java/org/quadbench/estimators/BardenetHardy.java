package org.quadbench.estimators;

import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.vocabulary.KnownLaws;

/** w_i = g(x_i) / Σ_{m≤N} φ_m(x_i)²: one over the intensity of the projection DPP. */
record BardenetHardy(Kernel kernel) implements Estimator, Theorems, Work.Stated {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.estimator(
              "bh",
              "Bardenet-Hardy weights: g(x) over the intensity of the DPP.",
              BardenetHardy::new)
          .citing("Bardenet and Hardy 2020, Monte Carlo with determinantal point processes")
          .revised(2);

  BardenetHardy {
    kernel.require(Capability.BASIS);
  }

  @Override
  public Weights weights(Problem problem, Target g) {
    int n = problem.nodes().size();
    Reals w = problem.values(g).dividedBy(problem.intensity(n));
    // Any other g has an error of its own, which is not small beside it near its zeros.
    return g.isOne() && kernel.precise()
        ? Weights.within(
            w, problem.epsilon() * Basis.intensityError(n, problem.nodes().dimension()))
        : Weights.of(w);
  }

  @Override
  public boolean unbiased(Law law, Target target, int n) {
    return law.equals(KnownLaws.PROJECTION_DPP);
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    kernel.require(Capability.BASIS).checkCount(n);
  }

  @Override
  public Work work(Sampler sampler, int n) {
    return new Work(200.0 * n * Math.min(n, Work.INTENSITY_BLOCK), 10.0 * n * n);
  }
}
