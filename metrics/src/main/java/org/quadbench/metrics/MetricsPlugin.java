package org.quadbench.metrics;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.metrics.integrands.Integrands;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Plugin;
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
        Definition.<Factory<Metric>>of(
            Kind.METRIC,
            "wce2",
            "The squared worst-case error over the unit ball of the kernel's space.",
            arguments -> WorstCaseError::squared),
        Definition.<Factory<Metric>>of(
            Kind.METRIC, "wce", "The worst-case error, √wce2.", arguments -> WorstCaseError::root),
        WeightNorm.DEFINITION,
        Seconds.DEFINITION);
  }

  @Override
  public int contract() {
    return CONTRACT;
  }
}
