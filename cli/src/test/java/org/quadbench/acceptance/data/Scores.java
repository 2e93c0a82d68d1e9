package org.quadbench.acceptance.data;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.quadbench.acceptance.Named;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/** Errors of rules, and their statistics over seeded draws. */
final class Scores {
  private Scores() {}

  /** The value, which must be established. */
  static double wce2(Kernel kernel, String estimator, Nodes nodes) {
    Outcome outcome =
        new Trials(nodes, 0)
            .evaluate(
                kernel,
                Named.estimator(estimator, kernel),
                Target.ONE,
                Named.metric("wce2", kernel));
    assertEquals(Status.OK, outcome.status(), outcome.cause());
    return outcome.value();
  }

  static SummaryStatistics sample(
      Kernel kernel, String sampler, int n, int draws, ToDoubleFunction<Nodes> value) {
    Sampler made = Named.sampler(sampler, kernel);
    Rng rng = Rng.keyed(sampler + n);
    SummaryStatistics sample = new SummaryStatistics();
    for (int i = 0; i < draws; i++) {
      sample.addValue(value.applyAsDouble(made.draw(n, rng)));
    }
    return sample;
  }
}
