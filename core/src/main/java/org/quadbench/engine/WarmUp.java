package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.quadbench.plan.Series;
import org.quadbench.trial.Trials;

/**
 * Runs a timed method for a while before its first timed trial, since Java takes tens of times as
 * long over code that it has not yet compiled. It is thread-safe.
 */
final class WarmUp {
  private static final long NANOS = 1_000_000_000;

  /** A trial of more operations than this compiles its own code early on. */
  private static final double DEAREST = 1e8;

  private final Map<List<String>, Boolean> done = new ConcurrentHashMap<>();

  /** Returns once plugins of these names have run, on this thread or another. */
  void before(Series series, Draws draws) {
    if (series.metric().plugin().timed()) {
      done.computeIfAbsent(
          List.of(
              series.kernel().choice().name(),
              series.sampler().choice().name(),
              series.estimator().choice().name()),
          names -> Attempt.of(() -> run(series, draws)).orElse(false));
    }
  }

  private static boolean run(Series series, Draws draws) {

    List<Integer> sizes = new ArrayList<>(series.repetitions().keySet());
    sizes.removeIf(n -> series.drawing(n).plus(series.weighing(n)).operations() >= DEAREST);
    long start = System.nanoTime();
    for (int i = 0; !sizes.isEmpty() && System.nanoTime() - start < NANOS; i++) {
      // Half of the turns go to the least size, whose many calls get the most code compiled.
      int n = sizes.get(i % 2 == 0 ? 0 : i / 2 % sizes.size());
      series.evaluate(new Trials(draws.nodes(n, 0), 0));
    }
    return true;
  }
}
