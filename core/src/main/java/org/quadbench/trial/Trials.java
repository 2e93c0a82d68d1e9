package org.quadbench.trial;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;

/**
 * The trials on one node set, with all that their kernels, estimators, targets and metrics share.
 * They live on one thread. A value's bits do not depend on what else is asked, or in which order.
 */
public final class Trials {
  final Nodes nodes;
  final double drawSeconds;
  private final boolean rounded;
  private final Map<Precision, Points> points = new LinkedHashMap<>();
  private @Nullable BasisTables tables;
  private @Nullable Rungs rungs;

  /** Takes nodes that took {@code seconds} to draw, and that are the rule exactly. */
  public Trials(Nodes nodes, double seconds) {
    this(nodes, seconds, false);
  }

  private Trials(Nodes nodes, double seconds, boolean rounded) {
    this.nodes = nodes;
    this.drawSeconds = seconds;
    this.rounded = rounded;
  }

  /**
   * Takes a sampler's nodes. Doubles that are not random, or that come with weights, stand for a
   * rule that had more digits, and an error that their rounding explains is marked.
   */
  public static Trials of(Sampler sampler, Nodes nodes, double seconds) {
    boolean designed = !sampler.random() || nodes.isWeighted() || !sampler.sets().isEmpty();
    return new Trials(nodes, seconds, designed && !nodes.isDefined());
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
      Ladder ladder = new Ladder(rungs(kernel), estimator, target, start);
      Outcome outcome = ladder.climb(metric);
      double value = outcome.value();
      // An error that doubles establish is far above their rounding.
      boolean explained =
          rounded
              && outcome.status() == Status.OK
              && metric.wce2Power().isPresent()
              && !ladder.scoring().equals(Precision.DOUBLE)
              && RoundingFloor.explains(
                  rungs(kernel), estimator, ladder.rule().orElseThrow(), metric, value);
      return explained ? new Outcome(value, Status.ROUNDING, "", value) : outcome;
    } catch (Exception | Error e) {
      if (e instanceof OutOfMemoryError) {
        rungs = null;
        tables = null;
        points.clear();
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
    return RulePrinter.print(nodes, kernel, estimator, target);
  }

  /** The kernel's matrices on these nodes, at one precision. */
  public Problem problem(Kernel kernel, Precision precision) {
    return rungs(kernel).at(precision);
  }

  Points points(Precision precision) {
    return points.computeIfAbsent(precision, nodes::at);
  }

  /** Kernels with one basis share its tables. Only the last basis is kept. */
  BasisTables tables(Kernel kernel) {
    if (tables == null || !tables.serve(kernel)) {
      tables = new BasisTables(kernel, this);
    }
    return tables;
  }

  private Rungs rungs(Kernel kernel) {
    if (rungs == null || !rungs.kernel.equals(kernel)) {
      rungs = new Rungs(kernel, this, 0);
    }
    return rungs;
  }
}
