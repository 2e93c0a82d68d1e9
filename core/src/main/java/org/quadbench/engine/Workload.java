package org.quadbench.engine;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;
import org.quadbench.results.Cell;
import org.quadbench.spi.Measure;

/** A plan's series by their keys in the store, and its trials as batches. It is thread-safe. */
public final class Workload {
  private final Map<String, Series> series = new TreeMap<>();
  private final Map<String, Draws> draws = new TreeMap<>();
  private final Map<Cell, Integer> repetitions = new LinkedHashMap<>();
  private final Map<List<Object>, List<String>> groups = new LinkedHashMap<>();

  final WarmUp warmUp = new WarmUp();

  /** Nothing here depends on the order of the plan's entries. */
  public Workload(Plan plan) {
    for (Series one : plan.series()) {
      String key = key(plan.seed(), one);
      series.putIfAbsent(key, one);
      one.repetitions()
          .forEach((n, count) -> repetitions.merge(new Cell(key, n), count, Math::max));
    }
    Map<List<Object>, Draws> shared = new LinkedHashMap<>();
    series.forEach(
        (key, one) -> {
          Measure measure = one.kernel().plugin().measure();
          List<Object> group =
              List.of(
                  one.sampler().choice().key(),
                  stream(one),
                  measure,
                  Attempt.of(one.sampler().plugin()::dependsOn).orElse(key));
          groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(key);
          draws.put(
              key,
              shared.computeIfAbsent(
                  group, unused -> new Draws(plan.seed(), one.sampler(), measure)));
        });
  }

  /** All that determines a series' values but N and the repetition. */
  static String key(long seed, Series series) {
    return series.key() + "\nseed " + seed + stream(series) + Revisions.KEY_ENDING;
  }

  /** Draws are seeded by the sampler as typed, where a file counts by its path. */
  private static String stream(Series series) {
    return series.sampler().plugin().sets().isEmpty() ? " " + series.sampler().choice().text() : "";
  }

  /** The key of every series. */
  List<String> keys() {
    return List.copyOf(series.keySet());
  }

  boolean has(String key) {
    return series.containsKey(key);
  }

  Series series(String key) {
    return present(series.get(key), key);
  }

  Draws draws(String key) {
    return present(draws.get(key), key);
  }

  /** Every trial of the plan once, the dearest first. */
  List<Batch> batches() {
    return batches(
        Maps.transformValues(
            repetitions, count -> ImmutableRangeSet.of(Range.closedOpen(0, count))));
  }

  /** The trials with these repetitions of these cells, each once, the dearest first. */
  List<Batch> batches(Map<Cell, RangeSet<Integer>> wanted) {
    Multimap<String, Integer> sizes = MultimapBuilder.treeKeys().arrayListValues().build();
    wanted.keySet().forEach(cell -> sizes.put(cell.key(), cell.n()));
    Map<Batch, Double> costs = new LinkedHashMap<>();
    for (List<String> keys : groups.values()) {
      Set<Integer> all = new TreeSet<>();
      keys.forEach(key -> all.addAll(sizes.get(key)));
      for (int n : all) {
        new Batch(keys, n, 0, Integer.MAX_VALUE)
            .only(cell -> wanted.getOrDefault(cell, ImmutableRangeSet.of()))
            .forEach(batch -> costs.put(batch, cost(batch)));
      }
    }
    return costs.entrySet().stream()
        .sorted(Map.Entry.<Batch, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Roughly the operations in one trial of the batch. Targets and metrics share most of theirs. */
  double cost(Batch batch) {
    return Attempt.of(() -> estimate(batch)).filter(c -> Double.isFinite(c) && c > 1).orElse(1.0);
  }

  private double estimate(Batch batch) {
    double cost = series(batch.keys().get(0)).sampler().plugin().cost(batch.n());
    Set<String> counted = new TreeSet<>();
    for (String key : batch.keys()) {
      Series one = series(key);
      boolean first = counted.add(one.kernel().choice().key() + one.estimator().choice().key());
      int sets = one.companion(batch.n()).isPresent() ? 2 : 1;
      cost += sets * one.weighing(batch.n()).operations() / (first ? 1 : 8);
      cost += sets * one.scoring(batch.n()).operations();
    }
    return cost;
  }

  /**
   * Roughly the most memory that one trial needs: it keeps the matrices of one kernel at a time.
   */
  double bytes(Batch batch) {
    Map<String, Double> ofKernel = new TreeMap<>();
    Set<String> counted = new TreeSet<>();
    for (String key : batch.keys()) {
      Series one = series(key);
      String kernel = one.kernel().choice().key();
      if (counted.add(kernel + one.estimator().choice().key())) {
        ofKernel.merge(kernel, one.bytes(batch.n()), Double::sum);
      }
    }
    return ofKernel.values().stream().reduce(0.0, Math::max);
  }

  private static <T> T present(@Nullable T found, String key) {
    if (found == null) {
      throw new IllegalStateException("the plan has no series " + key.replace('\n', ' '));
    }
    return found;
  }
}
