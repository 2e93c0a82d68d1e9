package org.quadbench.engine;

import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.results.Cell;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;

/** Computes the precise values of an {@link Audit}, a trial at a time, on the calling threads. */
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
    var drawn =
        Attempt.of(() -> workload.draws(batch.keys().get(0)).nodes(batch.n(), batch.from()));
    for (String key : batch.keys()) {
      OptionalDouble value =
          drawn.map(nodes -> precise(workload.series(key), nodes)).orElse(OptionalDouble.empty());
      Block block = new Block(new Cell(key, batch.n()), batch.from(), 1);
      block.add(value.orElse(Double.NaN), value.isPresent() ? Status.OK : Status.UNRESOLVED, "");
      sink.accept(block);
    }
    return 1;
  }

  private static OptionalDouble precise(Series series, Nodes nodes) {
    return Audit.of(
            nodes,
            series.kernel().plugin(),
            series.estimator().plugin(),
            series.target(),
            series.metric().plugin())
        .precise();
  }
}
