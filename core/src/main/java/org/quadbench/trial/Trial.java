package org.quadbench.trial;

import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Target;

/**
 * One node set, with all that kernels, estimators, targets and metrics share on it. It lives on one
 * thread. A value's bits do not depend on what else is asked, or in which order.
 */
public final class Trial {
  private final Nodes nodes;

  /** Takes nodes that took {@code seconds} to draw. */
  public Trial(Nodes nodes, double seconds) {
    this.nodes = nodes;
  }

  /**
   * One value, at the precision that establishes it; whatever a plugin throws becomes a failed
   * outcome. Only the last kernel's matrices are kept, so ask kernel by kernel.
   */
  public Outcome evaluate(Kernel kernel, Estimator estimator, Target target, Metric metric) {
    return Outcome.failed(new IllegalStateException("no ladder for " + nodes.size() + " nodes"));
  }
}
