package org.quadbench.estimators;

import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Law;
import org.quadbench.spi.Needs;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Types;
import org.quadbench.spi.Weights;

/** (K + N λ diag q(x_i)) w = μ_g(x); without a ridge λ, the weights with the least wce2. */
final class Optimal implements Solving {
  private static final Parameter<Double> RIDGE =
      Parameter.of(
              "ridge",
              "λ in (K + Nλ diag q) w = μ, where q is the density of a leverage draw and otherwise 1",
              Types.number("a number of at least 0", x -> x >= 0))
          .orElse(0.0);

  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.<Factory<Estimator>>of(
              Kind.ESTIMATOR,
              "okq",
              "Optimal kernel quadrature: the weights with the least worst-case error. No jitter is added.",
              arguments -> kernel -> new Optimal(kernel, arguments.get(RIDGE), 0))
          .taking(RIDGE)
          .citing(
              "Bach 2017, On the equivalence between kernel quadrature rules and random feature expansions");

  private final Kernel kernel;
  private final double ridge;
  private final double penalty;

  private Optimal(Kernel kernel, double ridge, double penalty) {
    kernel.require(Capability.VALUES);
    this.kernel = kernel;
    this.ridge = ridge;
    this.penalty = penalty;
  }

  @Override
  public Weights weights(Problem problem, Target target) {
    if (ridge == 0 && penalty == 0) {
      return problem.optimal(target);
    }
    Precision precision = problem.precision();
    int n = problem.nodes().size();
    Reals density =
        problem.nodes().density().map(precision::of).orElseGet(() -> precision.fill(n, 1));
    Reals diagonal = density.times(ridge).times(n).plus(problem.gramDiagonal().times(penalty));
    return Weights.of(
        problem
            .gram()
            .plusDiagonal(diagonal)
            .solve(problem.embedding(target), problem.norm(target)));
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    Needs.embedding(kernel, target);
  }

  @Override
  public OptionalDouble expectedWce2(Law law, Target target, int n) {
    return law.equals(Law.VOLUME) && ridge == 0
        ? new Expansion(kernel, target).volumeError(n)
        : OptionalDouble.empty();
  }

  @Override
  public Optional<Estimator> regularised(double strength) {
    return Optional.of(new Optimal(kernel, ridge, strength));
  }
}
