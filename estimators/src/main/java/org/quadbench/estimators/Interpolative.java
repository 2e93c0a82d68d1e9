package org.quadbench.estimators;

import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;

/** The minimiser of Σ_{m≤M} γ_m (g_m − (Φ w)_m)², from (Φᵀ Γ Φ) w = Φᵀ Γ g. */
final class Interpolative implements Estimator, InterpolationTheorems, Work.Stated {
  private static final Parameter<Gamma> GAMMA =
      Parameter.of(
              "gamma", "the weight γ_m of basis function m: σ_m, 1, σ_m^p, m^−a or q^m", Gamma.TYPE)
          .orElse(Gamma.SIGMA);
  private static final Parameter<Rank> RANK =
      Parameter.of("rank", "the number M ≥ N of basis functions", Rank.TYPE).orElse(Rank.TWICE);

  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.onKernel(
              Kind.ESTIMATOR,
              "kbiq",
              "Kernel-based interpolative quadrature: weighted least squares on the first M basis functions.",
              (arguments, kernel) ->
                  new Interpolative(kernel, arguments.get(GAMMA), arguments.get(RANK)))
          .taking(GAMMA, RANK)
          .citing("Belhadji 2021, An analysis of Ermakov-Zolotukhin quadrature using kernels")
          .revised(2);

  private final Kernel kernel;
  private final Gamma.Sequence sequence;
  private final Rank rank;

  private Interpolative(Kernel kernel, Gamma gamma, Rank rank) {
    kernel.require(Capability.BASIS);
    this.kernel = kernel;
    this.sequence = gamma.on(kernel);
    this.rank = rank;
  }

  @Override
  public Weights weights(Problem problem, Target target) {
    Reals gamma = sequence.first(rank.at(problem.nodes().size()), problem.precision());
    Reals g = problem.coefficients(target, gamma.size());
    Symmetric normal = problem.truncatedGram(gamma);
    Reals weighted = gamma.times(g);
    Reals right = problem.combination(weighted);
    return Weights.of(normal.solve(right, weighted.dot(g).sqrt().at(0), problem.distinct()));
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    if (rank.at(n) < n || rank.at(n) > Rank.MOST) {
      throw new NotApplicable("needs a rank from N to " + Rank.MOST);
    }
    kernel.require(Capability.BASIS).checkCount(rank.at(n));
  }

  @Override
  public Kernel kernel() {
    return kernel;
  }

  /** At rank N these are the ez weights (Belhadji 2021, Proposition 2). */
  @Override
  public boolean interpolates(int n) {
    return rank.at(n) == n;
  }

  @Override
  public boolean nearlyInterpolates(int n) {
    return rank.at(n) <= 1.25 * n + 2;
  }

  @Override
  public Work work(Sampler sampler, int n) {
    Work solve = Work.ofFactorisation(n);
    return solve.plus(new Work(solve.bytes() * rank.at(n) / n, (double) n * n * rank.at(n) / 2));
  }
}
