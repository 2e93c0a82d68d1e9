package org.quadbench.engine;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;
import org.quadbench.results.Cell;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Work;

/** A plan's series by their keys in the store, and its trials as batches. It is thread-safe. */
public final class Workload {
  private final Plan plan;
  private final Map<String, Series> series = new TreeMap<>();
  private final Map<String, Draws> draws = new TreeMap<>();

  final WarmUp warmUp = new WarmUp();

  /** Nothing here depends on the order of the plan's entries. */
  public Workload(Plan plan) {
    this.plan = plan;
    Map<List<Object>, Draws> shared = new LinkedHashMap<>();
    for (Series one : plan.series()) {
      String key = key(one);
      series.merge(key, one, Series::joined);
      Measure measure = one.kernel().plugin().measure();
      Object given = Attempt.of(one.sampler().plugin()::dependsOn).orElse(one.sampler().plugin());
      List<Object> source = List.of(one.sampler().choice().key(), one.stream(), measure, given);
      draws.putIfAbsent(
          key, shared.computeIfAbsent(source, s -> new Draws(plan.seed(), one.sampler(), measure)));
    }
  }

  /** All that determines a series' values but N and the repetition. */
  String key(Series one) {
    return one.key() + "\nseed " + plan.seed() + one.stream() + Revisions.KEY_ENDING;
  }

  /** The plan. */
  public Plan plan() {
    return plan;
  }

  Set<String> keys() {
    return series.keySet();
  }

  Series series(String key) {
    return Objects.requireNonNull(
        series.get(key), () -> "the plan has no series " + key.replace('\n', ' '));
  }

  /** Series that share their nodes have one instance. */
  Draws draws(String key) {
    return Objects.requireNonNull(draws.get(key), key);
  }

  /** Every trial of the plan once, the dearest first. */
  List<Batch> batches() {
    return batches(
        cell -> {
          int count = series(cell.key()).repetitions().getOrDefault(cell.n(), 0);
          return ImmutableRangeSet.of(Range.closedOpen(0, count));
        });
  }

  /** The trials with these repetitions of the plan's cells, each once, the dearest first. */
  List<Batch> batches(Function<Cell, RangeSet<Integer>> wanted) {
    Map<Batch, Double> costs = new LinkedHashMap<>();
    for (List<String> keys : Multimaps.asMap(Multimaps.index(keys(), this::draws)).values()) {
      Set<Integer> sizes = new TreeSet<>();
      keys.forEach(key -> sizes.addAll(series(key).repetitions().keySet()));
      for (int n : sizes) {
        new Batch(keys, n, 0, Integer.MAX_VALUE)
            .only(wanted)
            .forEach(batch -> costs.put(batch, work(batch).operations()));
      }
    }
    return costs.keySet().stream()
        .sorted(Comparator.comparing(costs::get, Comparator.reverseOrder()))
        .toList();
  }

  /**
   * Roughly what one repetition of the batch takes. Targets and metrics share most of an
   * estimator's work, and the matrices of one kernel are kept at a time.
   */
  Work work(Batch batch) {
    int n = batch.n();
    double operations = series(batch.keys().get(0)).drawing(n).operations();
    Map<String, Double> bytesByKernel = new TreeMap<>();
    Set<String> counted = new TreeSet<>();
    for (String key : batch.keys()) {
      Series one = series(key);
      String kernel = one.kernel().choice().key();
      boolean first = counted.add(kernel + one.estimator().choice().key());
      int sets = one.companion(n).isPresent() ? 2 : 1;
      operations += sets * one.weighing(n).operations() / (first ? 1 : 8);
      operations += sets * one.scoring(n).operations();
      bytesByKernel.merge(kernel, first ? one.bytes(n) : 0, Double::sum);
    }
    return new Work(
        Collections.max(bytesByKernel.values()),
        Double.isFinite(operations) ? Math.max(1, operations) : 1);
  }
}
