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
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.results.Cell;
import org.quadbench.results.Folder;
import org.quadbench.results.Store;
import org.quadbench.results.StoredSeries;
import org.quadbench.results.StoredSuite;
import org.quadbench.statistics.Known;
import org.quadbench.statistics.Observation;

/** Computes stored values again and compares them. It changes nothing in the folder. */
public record Verifier(Archivist archivist, ExecutorFactory executors) {
  private static final int SIZES_SAMPLED = 6;
  private static final int REPETITIONS_SAMPLED = 3;

  @Inject
  public Verifier {}

  /**
   * Failed trials have no bits, and timed metrics none that repeat, so both are left out.
   *
   * @param precise holds each {@code ok} value against an {@link Audit}, in place of its bits
   */
  public Verification verify(
      Path path, boolean all, boolean precise, int threads, Progress progress) throws IOException {
    RunOptions.checkThreads(threads);
    try (Folder folder = Folder.open(path)) {
      StoredSuite suite = folder.suite();
      Store store = folder.store();
      Workload workload = archivist.replan(folder, suite, List.of());
      Map<String, String> currentKeys = new TreeMap<>();
      workload.keys().forEach(key -> currentKeys.put(Revisions.without(key), key));
      Map<String, StoredSeries> storedAs = new TreeMap<>();
      Map<Cell, RangeSet<Integer>> wanted = new LinkedHashMap<>();
      List<String> unchecked = new ArrayList<>();
      for (StoredSeries series : suite.series()) {
        String key = currentKeys.get(Revisions.without(series.key()));
        if (key == null) {
          unchecked.add("cannot verify " + series.text() + ": the suite no longer gives it");
        } else if (!key.equals(series.key())
            && !(precise && drawsAlike(series, workload.series(key)))) {
          unchecked.add(
              "cannot verify " + series.text() + ": " + Revisions.change(series.key(), key));
        } else if (!workload.series(key).metric().plugin().timed()) {
          storedAs.put(key, series);
          for (Known size : choose(series, store, all)) {
            RangeSet<Integer> settled = store.settled(series.cell(size.n()), size.repetitions());
            wanted
                .computeIfAbsent(new Cell(key, size.n()), cell -> TreeRangeSet.create())
                .addAll(all ? settled : sample(settled));
          }
        }
      }
      if (!unchecked.isEmpty()) {
        unchecked.add(Archivist.advice(folder, suite));
      }
      TrialExecutor executor =
          precise ? new AuditExecutor(workload, threads) : executors.open(workload, threads);
      Recheck recheck = new Recheck(precise);
      Consumer<Block> compare =
          fresh -> {
            StoredSeries series = Objects.requireNonNull(storedAs.get(fresh.cell().key()));
            int n = fresh.cell().n();
            String where = series.text() + ", N = " + n;
            Iterator<Observation> again = fresh.trials().iterator();
            Range<Integer> range = Range.closedOpen(fresh.first(), fresh.end());
            for (Observation stored : store.trials(series.cell(n), ImmutableRangeSet.of(range))) {
              recheck.add(where, stored, again.next());
            }
          };
      List<Batch> batches =
          workload.batches(cell -> wanted.getOrDefault(cell, ImmutableRangeSet.of()));
      new Scheduler(batches, workload, executor).run(blocks -> blocks.forEach(compare), progress);
      return recheck.result(unchecked);
    }
  }

  /**
   * Whether an older version drew the nodes that this one draws. The exact value on them does not
   * depend on the code that estimated it, so its values can be audited.
   */
  private static boolean drawsAlike(StoredSeries stored, Series now) {
    return stored
        .key()
        .startsWith(now.kernel().choice().key() + "\n" + now.sampler().choice().key() + "\n");
  }

  /** The sizes that have values, or a sample of them. */
  private static List<Known> choose(StoredSeries series, Store store, boolean all) {
    List<Known> sizes = new ArrayList<>(series.sizes());
    sizes.removeIf(size -> store.settled(series.cell(size.n()), size.repetitions()).isEmpty());
    return all ? sizes : spread(sizes, SIZES_SAMPLED);
  }

  private static RangeSet<Integer> sample(RangeSet<Integer> settled) {
    List<Integer> repetitions =
        ImmutableRangeSet.copyOf(settled).asSet(DiscreteDomain.integers()).asList();
    return TreeRangeSet.create(
        spread(repetitions, REPETITIONS_SAMPLED).stream()
            .map(repetition -> Range.closedOpen(repetition, repetition + 1))
            .toList());
  }

  /** So many items at even steps, with the first and the last. */
  private static <T> List<T> spread(List<T> items, int count) {
    return items.size() <= count
        ? items
        : IntStream.range(0, count)
            .mapToObj(i -> items.get((int) ((items.size() - 1L) * i / (count - 1))))
            .toList();
  }
}
