package org.quadbench.estimators;

import java.util.OptionalDouble;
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
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.vocabulary.KnownLaws;

/** (K + N λ diag q(x_i)) w = μ_g(x); without a ridge λ, the weights with the least wce2. */
record Optimal(Kernel kernel, double ridge) implements Estimator, Theorems, Work.Stated {
  private static final Parameter<Double> RIDGE =
      Parameter.of(
              "ridge",
              "λ in (K + Nλ diag q) w = μ, where q is the density of a leverage draw and otherwise 1",
              Types.number("a number of at least 0", x -> x >= 0))
          .orElse(0.0);

  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.onKernel(
              Kind.ESTIMATOR,
              "okq",
              "Optimal kernel quadrature: the weights with the least worst-case error. No jitter is added.",
              (arguments, kernel) -> new Optimal(kernel, arguments.get(RIDGE)))
          .taking(RIDGE)
          .citing(
              "Bach 2017, On the equivalence between kernel quadrature rules and random feature expansions")
          .revised(2);

  Optimal {
    kernel.require(Capability.VALUES);
  }

  @Override
  public Weights weights(Problem problem, Target g) {
    return ridge > 0
        ? withRidge(problem, g)
        : problem.optimalWeights(g).map(Weights::of).orElseGet(() -> solved(problem, g));
  }

  /** K is singular on repeated nodes, and the first of them takes the weight. */
  private static Weights solved(Problem problem, Target g) {
    return Weights.of(
        problem.gram().solve(problem.embedding(g), problem.norm(g), problem.distinct()));
  }

  private Weights withRidge(Problem problem, Target g) {
    Reals diagonal = Importance.density(problem).times(ridge).times(problem.nodes().size());
    return Weights.of(
        problem.gram().plusDiagonal(diagonal).solve(problem.embedding(g), problem.norm(g)));
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    Needs.embedding(kernel, target);
  }

  @Override
  public OptionalDouble expectedWce2(Law law, Target target, int n) {
    return law.equals(KnownLaws.VOLUME) && ridge == 0
        ? new Expansion(kernel, target).volumeError(n)
        : OptionalDouble.empty();
  }

  @Override
  public boolean optimal() {
    return ridge == 0;
  }

  /** Zero weights have the error ‖μ_g‖², and these are no worse. */
  @Override
  public OptionalDouble wce2Ceiling(Target target) {
    return OptionalDouble.of(Expansion.squaredNorm(kernel, target));
  }

  @Override
  public Work work(Sampler sampler, int n) {
    return ridge == 0 ? Work.ofGramSolve(kernel, sampler, n) : Work.ofFactorisation(n);
  }
}
