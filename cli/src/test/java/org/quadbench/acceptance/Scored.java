package org.quadbench.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.quadbench.acceptance.Named.estimator;
import static org.quadbench.acceptance.Named.metric;
import static org.quadbench.acceptance.Named.target;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/** One node set under one kernel, with estimators, targets and metrics written as in a suite. */
public record Scored(Kernel kernel, Nodes nodes, Trials trials) {
  public Scored(Kernel kernel, Nodes nodes) {
    this(kernel, nodes, new Trials(nodes, 0));
  }

  public static Scored draw(String kernel, String sampler, int n) {
    Kernel made = Named.kernel(kernel);
    return new Scored(made, Named.sampler(sampler, made).draw(n, Rng.keyed(sampler + n)));
  }

  public static Scored at(String kernel, double... x) {
    return new Scored(Named.kernel(kernel), Nodes.onLine(x));
  }

  public Outcome outcome(String estimator, String target, String metric) {
    return trials.evaluate(
        kernel, estimator(estimator, kernel), target(target), metric(metric, kernel));
  }

  /** The value, which must be established. */
  public double wce2(String estimator, String target) {
    Outcome outcome = outcome(estimator, target, "wce2");
    assertEquals(Status.OK, outcome.status(), outcome.cause());
    return outcome.value();
  }

  public Reals weights(String estimator, String target, Precision precision) {
    return estimator(estimator, kernel)
        .weights(trials.problem(kernel, precision), target(target))
        .values();
  }
}
