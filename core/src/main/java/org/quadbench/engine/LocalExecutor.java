package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.results.Cell;
import org.quadbench.spi.theory.Companion;
import org.quadbench.statistics.Observation;

/** Computes trials on the threads that call it. */
public record LocalExecutor(Workload workload, int slots, double seconds) implements TrialExecutor {
  /** One series of a batch, with the trials that it has yet to hand on. */
  private record Lane(
      Cell cell, Series series, Optional<Companion> companion, List<Observation> trials) {
    Lane(Cell cell, Series series) {
      this(cell, series, series.companion(cell.n()), new ArrayList<>());
    }

    void handTo(Consumer<Block> sink) {
      sink.accept(Block.of(cell, trials));
      trials.clear();
    }
  }

  @Override
  public double memory() {
    return 0.75 * (double) Runtime.getRuntime().maxMemory();
  }

  @Override
  public int compute(Batch batch, Consumer<Block> sink) {
    List<Lane> lanes =
        batch.keys().stream()
            .map(key -> new Lane(new Cell(key, batch.n()), workload.series(key)))
            .toList();
    Draws draws = workload.draws(batch.keys().get(0));
    lanes.forEach(lane -> workload.warmUp.before(lane.series, draws));
    long deadline = System.nanoTime() + (long) (seconds * 1e9);
    int repetition = batch.from();
    int passed = 0;
    while (passed == 0) {
      var nodes = Repetition.draw(draws, batch.n(), repetition++);
      for (int i = 0; i < lanes.size(); i++) {
        Lane lane = lanes.get(i);
        if (lane.trials.size() == Block.MOST) {
          lane.handTo(sink);
        }
        lane.trials.add(nodes.apply(lane.series, lane.companion));
        // In the last repetition each series leaves at once, since the next may take hours.
        for (;
            passed <= i && (repetition == batch.to() || System.nanoTime() - deadline >= 0);
            passed++) {
          lanes.get(passed).handTo(sink);
        }
      }
    }
    return repetition - batch.from();
  }
}
