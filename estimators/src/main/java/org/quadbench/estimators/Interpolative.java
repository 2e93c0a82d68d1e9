package org.quadbench.estimators;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Law;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/** The minimiser of Σ_{m≤M} γ_m (g_m − (Φ w)_m)², from (Φᵀ Γ Φ) w = Φᵀ Γ g. */
final class Interpolative implements Solving {
  private static final Parameter<Gamma> GAMMA =
      Parameter.of(
              "gamma", "the weight γ_m of basis function m: σ_m, 1, σ_m^p, m^−a or q^m", Gamma.TYPE)
          .orElse(Gamma.SIGMA);
  private static final Parameter<Rank> RANK =
      Parameter.of("rank", "the number M ≥ N of basis functions", Rank.TYPE).orElse(Rank.TWICE);

  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.<Factory<Estimator>>of(
              Kind.ESTIMATOR,
              "kbiq",
              "Kernel-based interpolative quadrature: weighted least squares on the first M basis functions.",
              arguments ->
                  kernel -> new Interpolative(kernel, arguments.get(GAMMA), arguments.get(RANK), 0))
          .taking(GAMMA, RANK)
          .citing("Belhadji 2021, An analysis of Ermakov-Zolotukhin quadrature using kernels");

  private record Size(int n, int bits) {}

  private final Kernel kernel;
  private final Gamma gamma;
  private final Rank rank;
  private final double penalty;
  private final LoadingCache<Size, Reals> sequences;

  private Interpolative(Kernel kernel, Gamma gamma, Rank rank, double penalty) {
    kernel.require(Capability.BASIS);
    if (gamma.needsSpectrum()) {
      kernel.require(Capability.SPECTRUM);
    }
    this.kernel = kernel;
    this.gamma = gamma;
    this.rank = rank;
    this.penalty = penalty;
    this.sequences =
        CacheBuilder.newBuilder()
            .softValues()
            .build(
                CacheLoader.from(
                    size -> gamma.first(rank.at(size.n()), kernel, new Precision(size.bits()))));
  }

  @Override
  public Weights weights(Problem problem, Target target) {
    Precision precision = problem.precision();
    Reals weights = sequences.getUnchecked(new Size(problem.nodes().size(), precision.bits()));
    // Terms that underflow would drop out, and far from the centre they are the largest.
    if (!precision.arbitrary() && !(weights.at(weights.size() - 1) > 1e-280)) {
      throw new Imprecise("γ underflows");
    }
    Reals g = problem.coefficients(target, weights.size());
    Reals weighted = weights.times(g);
    Reals right = problem.combination(weighted);
    Symmetric gram = problem.truncatedGram(weights);
    if (penalty > 0) {
      gram = gram.plusDiagonal(precision.fill(right.size(), penalty * weights.sum().at(0)));
    }
    return Weights.of(gram.solve(right, weighted.dot(g).sqrt().at(0), problem.distinct()));
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    if (rank.at(n) < n || rank.at(n) > Rank.MOST) {
      throw new NotApplicable("needs a rank from N to " + Rank.MOST);
    }
  }

  /** At rank N these are the ez weights (Belhadji 2021, Proposition 2). */
  @Override
  public OptionalDouble expectedWce2(Law law, Target target, int n) {
    return rank.at(n) == n
        ? new ErmakovZolotukhin(kernel).expectedWce2(law, target, n)
        : OptionalDouble.empty();
  }

  @Override
  public boolean unbiased(Law law, Target target, int n) {
    return rank.at(n) == n && new ErmakovZolotukhin(kernel).unbiased(law, target, n);
  }

  @Override
  public Optional<Estimator> regularised(double strength) {
    return Optional.of(new Interpolative(kernel, gamma, rank, strength));
  }

  @Override
  public double bytes(int n) {
    return Solving.super.bytes(n) * (1 + (double) rank.at(n) / n);
  }

  @Override
  public double cost(int n) {
    return Solving.super.cost(n) + (double) n * n * rank.at(n) / 2;
  }
}
