package org.quadbench.estimators;

import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Needs;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.measure.SummedEmbedding;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.KnownLaws;

/** w_i = g(x_i)/N. */
record Uniform(Kernel kernel) implements Estimator, Theorems {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.estimator(
          "uniform",
          "Equal weights g(x)/N, as in Monte Carlo and quasi-Monte Carlo.",
          Uniform::new);

  @Override
  public Weights weights(Problem problem, Target target) {
    int n = problem.nodes().size();
    Reals w = problem.values(target).dividedBy(problem.precision().fill(n, n));
    return target.isOne() ? Weights.exact(w) : Weights.of(w);
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    Needs.values(kernel, target);
  }

  /** For independent nodes, (∫ k(x,x) dω − ‖μ_1‖²)/N. */
  @Override
  public OptionalDouble expectedWce2(Law law, Target target, int n) {
    if (!new Expansion(kernel, target).isConstant()) {
      return OptionalDouble.empty();
    }
    if (law.uniformNodes().isPresent()) {
      return law.uniformNodes().get().equalWeightMean(kernel, n);
    }
    if (!law.equals(KnownLaws.INDEPENDENT)) {
      return kernel
          .find(Capabilities.EQUAL_WEIGHT_MEANS)
          .map(means -> means.wce2(law, n))
          .orElse(OptionalDouble.empty());
    }
    return kernel
        .find(Capability.EMBEDDING)
        .flatMap(Uniform::variance)
        .map(variance -> OptionalDouble.of(variance.dividedBy(n).doubleValue()))
        .orElse(OptionalDouble.empty());
  }

  /** A sum over all pairs of rows is taken in doubles, and must leave six digits. */
  private static Optional<Real> variance(Embedding embedding) {
    boolean summed = embedding instanceof SummedEmbedding;
    // The variance may be as small as the weight of an axis, which is any double.
    Precision precision = summed ? Precision.DOUBLE : new Precision(1280);
    Real norm = embedding.squaredNorm(precision);
    return embedding
        .trace(precision)
        .map(trace -> trace.minus(norm))
        .filter(variance -> !summed || variance.doubleValue() > 1e-8 * norm.doubleValue());
  }

  /** Weights that sum to 1 keep wce2 below 4 sup k(x,x), which no capability gives. */
  @Override
  public OptionalDouble wce2Ceiling(Target target) {
    return new Expansion(kernel, target).isConstant()
        ? OptionalDouble.of(Double.MAX_VALUE)
        : OptionalDouble.empty();
  }

  /** Monte Carlo's variance. */
  @Override
  public OptionalDouble expectedSquaredError(Law law, Target target, int n, Integrand f) {
    return law.equals(KnownLaws.INDEPENDENT) && new Expansion(kernel, target).isConstant()
        ? f.variance().stream().map(variance -> variance / n).findFirst()
        : OptionalDouble.empty();
  }

  @Override
  public boolean unbiased(Law law, Target target, int n) {
    return law.equals(KnownLaws.INDEPENDENT) || law.uniformNodes().isPresent();
  }

  @Override
  public boolean equalWeights() {
    return true;
  }
}
