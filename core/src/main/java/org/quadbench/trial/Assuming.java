package org.quadbench.trial;

import java.util.Optional;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Companion;
import org.quadbench.spi.theory.Theorems;

/**
 * An estimator that was made for another kernel than the one that scores it, under the same
 * measure. Its theorems are about its own kernel, so it keeps only its companion draws.
 */
public record Assuming(Kernel kernel, Estimator estimator)
    implements Estimator, Theorems, Work.Stated {
  @Override
  public Weights weights(Problem problem, Target target) {
    return estimator.weights(((Workspace) problem).under(kernel), target);
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    estimator.check(sampler, target, n);
  }

  @Override
  public Optional<Companion> companion(Law law, Target target, int n) {
    return Theorems.of(estimator).companion(law, target, n);
  }

  @Override
  public Work work(Sampler sampler, int n) {
    return Work.of(estimator, sampler, n);
  }
}
