package org.quadbench.estimators;

import java.util.OptionalDouble;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Law;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/** Φ_N w = (g_1, …, g_N): the rule that is exact on the first N basis functions. */
final class ErmakovZolotukhin implements Solving {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.<Factory<Estimator>>of(
              Kind.ESTIMATOR,
              "ez",
              "Ermakov-Zolotukhin weights, which are exact on the first N basis functions.",
              arguments -> ErmakovZolotukhin::new)
          .citing(
              "Ermakov and Zolotukhin 1960; Belhadji 2021, An analysis of Ermakov-Zolotukhin quadrature using kernels");

  private final Kernel kernel;

  ErmakovZolotukhin(Kernel kernel) {
    kernel.require(Capability.BASIS);
    this.kernel = kernel;
  }

  @Override
  public Weights weights(Problem problem, Target target) {
    int n = problem.nodes().size();
    if (problem.distinct().length < n) {
      throw new NoRule("a node is repeated, so the ez weights do not exist");
    }
    return Weights.of(problem.basis(n).solve(problem.coefficients(target, n)));
  }

  @Override
  public OptionalDouble expectedWce2(Law law, Target target, int n) {
    return law.equals(Law.PROJECTION_DPP)
        ? new Expansion(kernel, target).interpolationError(n)
        : OptionalDouble.empty();
  }

  /** Each ⟨f, φ_n⟩ is estimated with the variance Σ_{m>N} ⟨f, φ_m⟩², and without correlation. */
  @Override
  public OptionalDouble expectedSquaredError(Law law, Target target, int n, Integrand f) {
    if (!unbiased(law, target, n)) {
      return OptionalDouble.empty();
    }
    double squaredNorm =
        target.isOne()
            ? 1
            : target.terms().stream().mapToDouble(g -> g.coefficient() * g.coefficient()).sum();
    return f.tail(n).stream().map(tail -> tail * squaredNorm).findFirst();
  }

  /** The mean is Σ_{n≤N} g_n ⟨f, φ_n⟩, which is the integral if g has no other terms. */
  @Override
  public boolean unbiased(Law law, Target target, int n) {
    return law.equals(Law.PROJECTION_DPP) && new Expansion(kernel, target).endsWithin(n);
  }
}
