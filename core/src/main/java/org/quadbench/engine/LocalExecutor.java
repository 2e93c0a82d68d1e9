package org.quadbench.engine;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.results.Cell;
import org.quadbench.spi.theory.Companion;
import org.quadbench.trial.Outcome;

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
    IdentityHashMap<Series, Optional<Companion>> companions = new IdentityHashMap<>();
    int repetition = batch.from();
    int passed = 0;
    while (passed == 0 && repetition < batch.to()) {
      BiConsumer<Series, Block> trial = trial(draws, batch.n(), repetition++, companions);
      for (int i = 0; i < series.size(); i++) {
        trial.accept(series.get(i), blocks.get(i));
        // Once time is up each value leaves at once, since the next may take hours.
        for (; passed <= i && System.nanoTime() - deadline >= 0; passed++) {
          sink.accept(blocks.get(passed));
        }
      }
    }
    blocks.subList(passed, blocks.size()).forEach(sink);
    return repetition - batch.from();
  }

  /** What appends a series' trial to its block. */
  private static BiConsumer<Series, Block> trial(
      Draws draws, int n, int repetition, IdentityHashMap<Series, Optional<Companion>> companions) {
    try {
      return new Repetition(draws, n, repetition, companions)::record;
    } catch (Exception | Error e) {
      Outcome failure = Outcome.failed(e);
      return (series, block) -> block.add(failure.value(), failure.status(), failure.cause());
    }
  }
}
