package org.quadbench.trial;

import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;

/**
 * An estimator that was made for another kernel than the one that scores it, under the same
 * measure. Its theorems are about its own kernel, so it has none.
 */
public record Assuming(Kernel kernel, Estimator estimator) implements Estimator, Work.Stated {
  @Override
  public Weights weights(Problem problem, Target target) {
    return estimator.weights(((Workspace) problem).under(kernel), target);
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    estimator.check(sampler, target, n);
  }

  @Override
  public Work work(Sampler sampler, int n) {
    return Work.of(estimator, sampler, n);
  }
}
