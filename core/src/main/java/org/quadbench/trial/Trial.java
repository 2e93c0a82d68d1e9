package org.quadbench.trial;

import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;

/**
 * One node set, with all that kernels, estimators, targets and metrics share on it. It lives on one
 * thread. A value's bits do not depend on what else is asked, or in which order.
 */
public final class Trial {
  private final Nodes nodes;
  private final double seconds;
  private @Nullable Rungs rungs;
  private @Nullable BasisTables tables;

  /** Takes nodes that took {@code seconds} to draw. */
  public Trial(Nodes nodes, double seconds) {
    this.nodes = nodes;
    this.seconds = seconds;
  }

  /**
   * One value, at the precision that establishes it; whatever a plugin throws becomes a failed
   * outcome. Only the last kernel's matrices are kept, so ask kernel by kernel.
   */
  public Outcome evaluate(Kernel kernel, Estimator estimator, Target target, Metric metric) {
    return evaluate(kernel, estimator, target, metric, Precision.DOUBLE);
  }

  /** The same, starting on a higher rung, as a check of the lower ones. */
  public Outcome evaluate(
      Kernel kernel, Estimator estimator, Target target, Metric metric, Precision start) {
    try {
      return new Ladder(rungs(kernel), estimator, target, start).climb(metric);
    } catch (Exception | Error e) {
      if (e instanceof OutOfMemoryError) {
        rungs = null;
        tables = null;
      }
      return Outcome.failed(e);
    }
  }

  /**
   * The rule in doubles, with the error of those doubles.
   *
   * @throws NoRule if it does not exist on these nodes
   */
  public PrintedRule rule(Kernel kernel, Estimator estimator, Target target) {
    return new RulePrinter(rungs(kernel), target).print(estimator);
  }

  /** The kernel's matrices on these nodes, at one precision. */
  public Problem problem(Kernel kernel, Precision precision) {
    return rungs(kernel).at(precision);
  }

  private Rungs rungs(Kernel kernel) {
    if (rungs == null || !rungs.kernel.equals(kernel)) {
      rungs = new Rungs(kernel, nodes, seconds, new Once<>(() -> tables(kernel))::get);
    }
    return rungs;
  }

  private BasisTables tables(Kernel kernel) {
    if (tables == null || !tables.serve(kernel)) {
      tables = new BasisTables(kernel, nodes);
    }
    return tables;
  }
}
