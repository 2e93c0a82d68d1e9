package org.quadbench.estimators;

import java.util.OptionalDouble;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Needs;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.vocabulary.KnownLaws;

/** w_i = g(x_i)/(N q(x_i)), with q the density against ω that the nodes were drawn from. */
record Importance(Kernel kernel) implements Estimator, Theorems {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.estimator(
          "importance",
          "Importance sampling: g(x)/(N q(x)), with q the density that the nodes were drawn from.",
          Importance::new);

  @Override
  public Weights weights(Problem problem, Target g) {
    return Weights.of(problem.values(g).dividedBy(density(problem).times(problem.nodes().size())));
  }

  /** q at the nodes. */
  static Reals density(Problem problem) {
    return problem
        .nodes()
        .density()
        .map(problem.precision()::of)
        .orElseGet(() -> problem.precision().fill(problem.nodes().size(), 1));
  }

  @Override
  public void check(Sampler sampler, Target g, int n) {
    Needs.values(kernel, g);
    if (sampler.law().equals(KnownLaws.PROJECTION_DPP)) {
      throw new NotApplicable("needs nodes that come with their density; bh divides by a DPP's");
    }
    if (!unbiased(sampler.law(), g, n) && sampler.law().uniformNodes().isEmpty()) {
      throw new NotApplicable("needs nodes whose density is known, as that of iid and leverage is");
    }
  }

  @Override
  public boolean unbiased(Law law, Target g, int n) {
    return law.equals(KnownLaws.INDEPENDENT) || law.equals(KnownLaws.WITH_DENSITY);
  }

  /** On independent draws from ω these are equal weights. */
  @Override
  public OptionalDouble expectedWce2(Law law, Target g, int n) {
    return new Uniform(kernel).expectedWce2(law, g, n);
  }

  @Override
  public OptionalDouble expectedSquaredError(Law law, Target g, int n, Integrand f) {
    return new Uniform(kernel).expectedSquaredError(law, g, n, f);
  }
}
