package org.quadbench.estimators;

import java.util.OptionalDouble;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Needs;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Theorems;

/** The minimiser of wce2, that is of wᵀK w − 2 wᵀμ_g(x), under w ≥ 0. */
record Nonnegative(Kernel kernel) implements Estimator, Theorems, Work.Stated {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.estimator(
              "nonnegative",
              "The weights with the least worst-case error among those that are not negative.",
              Nonnegative::new)
          .citing("Lawson and Hanson 1974, Solving least squares problems")
          .revised(2);

  Nonnegative {
    kernel.require(Capability.VALUES);
  }

  @Override
  public Weights weights(Problem problem, Target g) {
    return Weights.of(new ActiveSet(problem, problem.embedding(g), problem.norm(g)).minimum());
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    Needs.embedding(kernel, target);
  }

  /** Zero weights have the error ‖μ_g‖², and these are no worse. */
  @Override
  public OptionalDouble wce2Ceiling(Target target) {
    return OptionalDouble.of(Expansion.squaredNorm(kernel, target));
  }

  @Override
  public Work work(Sampler sampler, int n) {
    return Work.ofFactorisation(n).plus(new Work(0, 50 * Work.ofFactorisation(n).operations()));
  }
}
