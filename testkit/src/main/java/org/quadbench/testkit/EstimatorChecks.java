package org.quadbench.testkit;

import static org.quadbench.testkit.Check.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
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
import org.quadbench.trial.Trials;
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
    Consumer<Target> served = g -> estimator.check(Probes.sampler(kernel.measure()), g, N);
    Consumer<Target> scored = served.andThen(g -> WorstCaseError.squared(kernel).check(g));
    String finite = "there is one finite weight for each node";
    String sound = "its error is reproducible and never below that of okq";
    List<Check> checks = new ArrayList<>();
    checks.addAll(
        Probes.forTargets(kernel, served, finite, g -> weights(nodes, kernel, estimator, g)));
    checks.addAll(
        Probes.forTargets(kernel, scored, sound, g -> error(nodes, kernel, estimator, g)));
    return checks;
  }

  private static void weights(Nodes nodes, Kernel kernel, Estimator estimator, Target target) {
    Problem problem = new Trials(nodes, 0).problem(kernel, Precision.DOUBLE);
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
    double own = Probes.stable(nodes, kernel, estimator, target, wce2).value();
    double least = new Trials(nodes, 0).evaluate(kernel, OPTIMAL, target, wce2).value();
    require(
        own >= least * (1 - 2e-6),
        "wce2 is " + Decimal.of(own) + ", and the least possible is " + Decimal.of(least));
  }
}
