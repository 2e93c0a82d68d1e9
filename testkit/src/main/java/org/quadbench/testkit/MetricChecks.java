package org.quadbench.testkit;

import java.util.List;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.trial.Outcome;

/** Checks a metric on independent nodes with weights of both signs. */
final class MetricChecks {
  private static final double[] WEIGHTS = {0.3, -0.1, 0.25, 0.15, 0.2, 0.2};

  private MetricChecks() {}

  static List<Check> of(Factory<Metric> factory, Kernel kernel) {
    Metric metric = factory.on(kernel);
    String promise = "its value is established, reproducible and of the stated sign";
    return Probes.forTargets(kernel, metric::check, promise, g -> run(metric, kernel, g));
  }

  private static void run(Metric metric, Kernel kernel, Target target) {
    Nodes nodes = Probes.nodes(kernel.measure(), WEIGHTS.length);
    Estimator estimator =
        (problem, g) -> Weights.of(problem.values(g).times(problem.precision().of(WEIGHTS)));
    Outcome outcome = Probes.stable(nodes, kernel, estimator, target, metric);
    Check.require(outcome.status() != Status.UNRESOLVED, "its errors never become small enough");
    Check.require(metric.signed() || outcome.value() >= 0, "it is negative, but signed() is false");
  }
}
