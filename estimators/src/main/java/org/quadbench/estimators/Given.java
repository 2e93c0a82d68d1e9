package org.quadbench.estimators;

import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/** The weights that came with the nodes. */
final class Given implements Estimator {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.estimator(
          "given",
          "The weights that came with the nodes (a file's weight column, or Gauss weights), unchanged for every target.",
          kernel -> new Given());

  @Override
  public Weights weights(Problem problem, Target target) {
    return Weights.exact(
        problem
            .nodes()
            .weights(problem.precision())
            .orElseThrow(() -> new NoRule("the nodes came without weights")));
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    if (!sampler.weighted()) {
      throw new NotApplicable("needs nodes that come with weights");
    }
  }
}
