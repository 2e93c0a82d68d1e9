package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.results.Cell;
import org.quadbench.spi.Nodes;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trial;

/** Computes trials on the threads that call it. */
public record LocalExecutor(Workload workload, int slots, double seconds) implements TrialExecutor {
  @Override
  public double memory() {
    return 0.75 * (double) Runtime.getRuntime().maxMemory();
  }

  @Override
  public int compute(Batch batch, Consumer<Block> sink) {
    List<Series> series = batch.keys().stream().map(workload::series).toList();
    Draws draws = workload.draws(batch.keys().get(0));
    series.forEach(one -> workload.warmUp.before(one, draws));
    long deadline = System.nanoTime() + (long) (seconds * 1e9);
    List<Block> blocks = new ArrayList<>();
    batch
        .keys()
        .forEach(k -> blocks.add(new Block(new Cell(k, batch.n()), batch.from(), batch.size())));
    int repetition = batch.from();
    int passed = 0;
    while (passed == 0 && repetition < batch.to()) {
      Function<Series, Outcome> trial = trial(draws, batch.n(), repetition++);
      for (int i = 0; i < series.size(); i++) {
        Outcome outcome = trial.apply(series.get(i));
        blocks.get(i).add(outcome.value(), outcome.status(), outcome.cause());
        // Once time is up each value leaves at once, since the next may take hours.
        for (; passed <= i && System.nanoTime() - deadline >= 0; passed++) {
          sink.accept(blocks.get(passed));
        }
      }
    }
    blocks.subList(passed, blocks.size()).forEach(sink);
    return repetition - batch.from();
  }

  private static Function<Series, Outcome> trial(Draws draws, int n, int repetition) {
    try {
      long start = System.nanoTime();
      Nodes nodes = draws.nodes(n, repetition);
      Trial trial = draws.trial(nodes, (double) (System.nanoTime() - start) / 1e9);
      return series -> series.evaluate(trial);
    } catch (Exception | Error e) {
      return series -> Outcome.failed(e);
    }
  }
}
