package org.quadbench.engine;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.results.Cell;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Observation;

/**
 * Computes the precise values of an {@link Audit}, a repetition at a time, on the calling threads.
 */
record AuditExecutor(Workload workload, int slots) implements TrialExecutor {
  /** Numbers of arbitrary precision take about ten times the memory that a plan reckons with. */
  @Override
  public double memory() {
    return 0.075 * (double) Runtime.getRuntime().maxMemory();
  }

  @Override
  public double seconds() {
    return 0.5;
  }

  @Override
  public int compute(Batch batch, Consumer<Block> sink) {
    Draws draws = workload.draws(batch.keys().get(0));
    Optional<Nodes> drawn = Attempt.of(() -> draws.nodes(batch.n(), batch.from()));
    for (String key : batch.keys()) {
      OptionalDouble value =
          drawn.map(nodes -> precise(workload.series(key), nodes)).orElse(OptionalDouble.empty());
      Status status = value.isPresent() ? Status.OK : Status.UNRESOLVED;
      Observation trial = new Observation(batch.from(), status, value.orElse(Double.NaN), 0);
      sink.accept(Block.of(new Cell(key, batch.n()), List.of(trial)));
    }
    return 1;
  }

  private static OptionalDouble precise(Series series, Nodes nodes) {
    Kernel kernel = series.kernel().plugin();
    Metric metric = series.metric().plugin();
    return Audit.of(nodes, kernel, series.estimator().plugin(), series.target(), metric).precise();
  }
}
