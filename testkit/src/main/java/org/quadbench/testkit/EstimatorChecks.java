package org.quadbench.testkit;

import static org.quadbench.testkit.Check.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.trial.Trial;
import org.quadbench.trial.WorstCaseError;

/** Checks an estimator on a few independent nodes. */
final class EstimatorChecks {
  private static final int N = 6;

  private static final Estimator OPTIMAL =
      (problem, g) ->
          Weights.of(
              problem.gram().solve(problem.embedding(g), problem.norm(g), problem.distinct()));

  private EstimatorChecks() {}

  static List<Check> of(Factory<Estimator> factory, Kernel kernel) {
    Estimator estimator = factory.on(kernel);
    Nodes nodes = Probes.nodes(kernel.measure(), N);
    List<Check> checks = new ArrayList<>();
    for (Target target :
        Probes.targets(kernel, g -> estimator.check(Probes.sampler(kernel.measure()), g, N))) {
      checks.add(
          new Check(
              "there is one finite weight for each node, for " + target.text(),
              () ->
                  weights(
                      estimator, new Trial(nodes, 0).problem(kernel, Precision.DOUBLE), target)));
      if (Probes.applies(() -> WorstCaseError.squared(kernel).check(target))) {
        checks.add(
            new Check(
                "its error is reproducible and never below that of okq, for " + target.text(),
                () -> error(nodes, kernel, estimator, target)));
      }
    }
    return checks;
  }

  private static void weights(Estimator estimator, Problem problem, Target target) {
    Reals weights = estimator.weights(problem, target).values();
    require(weights.size() == N, "there are " + weights.size() + " weights for " + N + " nodes");
    require(
        Arrays.stream(weights.toDoubles()).allMatch(Double::isFinite), "a weight is not finite");
    require(
        Arrays.equals(weights.toDoubles(), estimator.weights(problem, target).values().toDoubles()),
        "two runs gave different weights");
  }

  private static void error(Nodes nodes, Kernel kernel, Estimator estimator, Target target) {
    Metric wce2 = WorstCaseError.squared(kernel);
    Probes.requireStable(
        kernel, start -> Probes.value(nodes, kernel, estimator, target, wce2, start));
    double own = Probes.value(nodes, kernel, estimator, target, wce2, Precision.DOUBLE).value();
    double least = Probes.value(nodes, kernel, OPTIMAL, target, wce2, Precision.DOUBLE).value();
    require(
        own >= least * (1 - 2e-6),
        "wce2 is " + Decimal.of(own) + ", and the least possible is " + Decimal.of(least));
  }
}
