package org.quadbench.metrics;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.metrics.integrands.Integrands;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Score;
import org.quadbench.trial.WorstCaseError;

/** The built-in metrics and integrands. */
public final class MetricsPlugin implements Plugin {
  /** For the service loader. */
  public MetricsPlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return Stream.concat(metrics().stream(), Integrands.definitions().stream()).toList();
  }

  private static List<Definition<?>> metrics() {
    return List.of(
        Definition.metric(
            "wce2",
            "The squared worst-case error over the unit ball of the kernel's space.",
            WorstCaseError::squared),
        Definition.metric("wce", "The worst-case error, √wce2.", WorstCaseError::root),
        Definition.metric(
            "weight-norm",
            "Σ|w|, the factor by which the rule may amplify noise in f.",
            kernel -> MetricsPlugin::weightNorm),
        Seconds.DEFINITION);
  }

  private static Score weightNorm(Rule rule) {
    Reals w = rule.weights();
    double sum = w.abs().sum().at(0);
    double rounding = w.size() * w.precision().epsilon() * sum;
    return new Score(sum, rounding, Math.sqrt(w.size()) * rule.errorNorm(), 0);
  }

  @Override
  public int contract() {
    return CONTRACT;
  }
}
