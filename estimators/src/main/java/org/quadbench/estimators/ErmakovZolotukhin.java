package org.quadbench.estimators;

import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;

/** Φ_N w = (g_1, …, g_N): the rule that is exact on the first N basis functions. */
record ErmakovZolotukhin(Kernel kernel) implements Estimator, InterpolationTheorems, Work.Stated {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.estimator(
              "ez",
              "Ermakov-Zolotukhin weights, which are exact on the first N basis functions.",
              ErmakovZolotukhin::new)
          .citing(
              "Ermakov and Zolotukhin 1960; Belhadji 2021, An analysis of Ermakov-Zolotukhin quadrature using kernels")
          .revised(2);

  ErmakovZolotukhin {
    kernel.require(Capability.BASIS);
  }

  @Override
  public Weights weights(Problem problem, Target g) {
    int n = problem.nodes().size();
    if (problem.distinct().length < n) {
      throw new NoRule("a node is repeated, so the ez weights do not exist");
    }
    return Weights.of(problem.basis(n).solve(problem.coefficients(g, n)));
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    kernel.require(Capability.BASIS).checkCount(n);
  }

  @Override
  public Work work(Sampler sampler, int n) {
    return Work.ofFactorisation(n);
  }
}
