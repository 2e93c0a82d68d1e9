package org.quadbench.engine;

import com.google.common.collect.DiscreteDomain;
import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.plan.Plan;
import org.quadbench.results.Block;
import org.quadbench.results.Cell;
import org.quadbench.results.Folder;
import org.quadbench.results.Store;
import org.quadbench.results.StoredSeries;
import org.quadbench.results.StoredSuite;

/** Computes stored values again and compares their bits. It changes nothing in the folder. */
public final class Verifier {
  private static final int SIZES_SAMPLED = 6;
  private static final int REPETITIONS_SAMPLED = 3;
  private static final int MOST_EXAMPLES = 10;

  private final Archivist archivist;
  private final ExecutorFactory executors;

  @Inject
  Verifier(Archivist archivist, ExecutorFactory executors) {
    this.archivist = archivist;
    this.executors = executors;
  }

  /** Failed trials have no bits, and timed metrics none that repeat, so both are left out. */
  public Verification verify(Path path, boolean all, int threads, Progress progress)
      throws IOException {
    RunOptions.checkThreads(threads);
    try (Folder folder = Folder.open(path)) {
      StoredSuite suite = folder.suite();
      Plan plan = archivist.replan(folder, suite);
      Workload workload = new Workload(plan);
      Map<Cell, RangeSet<Integer>> wanted = new LinkedHashMap<>();
      List<String> unchecked = new ArrayList<>();
      for (StoredSeries series : suite.series()) {
        if (!workload.has(series.key())) {
          unchecked.add("cannot verify " + series.text() + ": a plugin's revision or jar differs");
        } else if (!workload.series(series.key()).metric().plugin().timed()) {
          choose(series, folder.store(), all, wanted);
        }
      }
      if (!unchecked.isEmpty()) {
        unchecked.add(Archivist.advice(folder, suite));
      }
      Comparison comparison = new Comparison(folder.store(), suite);
      new Scheduler(workload.batches(wanted), workload, executors.open(plan, workload, threads))
          .run(blocks -> blocks.forEach(comparison::add), progress);
      return new Verification(
          comparison.compared, comparison.differing, comparison.examples, unchecked);
    }
  }

  /** The sample is spread evenly over what is stored, both ends included. */
  private static void choose(
      StoredSeries series, Store store, boolean all, Map<Cell, RangeSet<Integer>> wanted) {
    Map<Cell, RangeSet<Integer>> stored = new LinkedHashMap<>();
    for (StoredSeries.Size size : series.sizes()) {
      RangeSet<Integer> settled =
          store.settled(series.cell(size)).subRangeSet(Range.closedOpen(0, size.repetitions()));
      if (!settled.isEmpty()) {
        stored.put(series.cell(size), settled);
      }
    }
    if (!all) {
      stored.keySet().retainAll(spread(List.copyOf(stored.keySet()), SIZES_SAMPLED));
      stored.replaceAll((cell, settled) -> sample(settled));
    }
    stored.forEach(
        (cell, chosen) -> wanted.computeIfAbsent(cell, c -> TreeRangeSet.create()).addAll(chosen));
  }

  private static RangeSet<Integer> sample(RangeSet<Integer> settled) {
    List<Integer> repetitions =
        ImmutableRangeSet.copyOf(settled).asSet(DiscreteDomain.integers()).asList();
    return TreeRangeSet.create(
        spread(repetitions, REPETITIONS_SAMPLED).stream()
            .map(repetition -> Range.closedOpen(repetition, repetition + 1))
            .toList());
  }

  private static <T> List<T> spread(List<T> items, int count) {
    return items.size() <= count
        ? items
        : IntStream.range(0, count)
            .mapToObj(i -> items.get((int) ((items.size() - 1L) * i / (count - 1))))
            .toList();
  }

  private static final class Comparison {
    private final Store store;
    private final Map<String, String> names = new TreeMap<>();
    private final List<String> examples = new ArrayList<>();
    private long compared;
    private long differing;

    Comparison(Store store, StoredSuite suite) {
      this.store = store;
      suite.series().forEach(series -> names.put(series.key(), series.text()));
    }

    void add(Block fresh) {
      store.read(fresh.cell(), fresh.first(), fresh.end(), stored -> compare(stored, fresh));
    }

    private void compare(Block stored, Block fresh) {
      for (int r = stored.first(); r < stored.end(); r++) {
        compared++;
        boolean same =
            Double.compare(stored.value(r), fresh.value(r)) == 0
                && stored.status(r) == fresh.status(r);
        if (!same && ++differing <= MOST_EXAMPLES) {
          examples.add(
              String.format(
                  Locale.ROOT,
                  "%s, N = %d, repetition %d: stored %s, now %s",
                  names.get(stored.cell().key()),
                  stored.cell().n(),
                  r,
                  text(stored, r),
                  text(fresh, r)));
        }
      }
    }

    private static String text(Block block, int r) {
      return Decimal.of(block.value(r)) + " (" + block.status(r).text() + ")";
    }
  }
}
