package org.quadbench.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.statistics.Known;
import org.quadbench.statistics.Observation;

/**
 * The statistics of a folder's current suite.
 *
 * @param curves one for each series, in the order of the suite
 * @param stored the number of trials, of which a partial run has fewer than its suite
 */
record Summary(
    List<Curve> curves, List<Ranking> rankings, List<Report.Failure> failures, long stored) {
  /** A message may name a node, so a series can have as many causes as trials. */
  private static final int MOST_CAUSES = 5;

  /** Compares every series with the baseline, and with the methods that have these labels. */
  static Summary of(Store store, StoredSuite suite, List<String> labels, int threads) {
    List<StoredSeries> series = suite.series();
    Map<List<String>, SortedMap<Integer, StoredSeries>> byProblem = new LinkedHashMap<>();
    for (int i = 0; i < series.size(); i++) {
      byProblem
          .computeIfAbsent(series.get(i).problem(), p -> new TreeMap<>())
          .put(i, series.get(i));
    }
    List<Competitors> groups =
        byProblem.values().stream()
            .map(some -> new Competitors(store, some, suite.baseline(), labels))
            .toList();
    long fitting = Runtime.getRuntime().maxMemory() / 2 / bytes(suite.mostRepetitions());
    int running = (int) Math.max(1, Math.min(threads, fitting));
    Parallel.map(
        groups.stream().flatMap(group -> group.sizes().map(n -> Map.entry(group, n))).toList(),
        running,
        task -> task.getKey().summarise(task.getValue(), fitting / running));
    SortedMap<Integer, Curve> curves = new TreeMap<>();
    groups.forEach(group -> group.addCurves(curves));
    List<Report.Failure> failures = new ArrayList<>();
    Map<Cell, Long> stored = new LinkedHashMap<>();
    curves.forEach(
        (position, curve) -> {
          StoredSeries one = series.get(position);
          curve.points().forEach(p -> stored.merge(one.cell(p.n()), p.repetitions(), Math::max));
          causes(store, one, curve)
              .forEach(
                  (cause, trials) -> failures.add(new Report.Failure(one.text(), cause, trials)));
        });
    return new Summary(
        List.copyOf(curves.values()),
        groups.stream().map(Competitors::ranking).toList(),
        failures,
        stored.values().stream().mapToLong(n -> n).sum());
  }

  /**
   * The number of failed trials for each cause. Those beyond the first few are counted together.
   */
  private static Map<String, Long> causes(Store store, StoredSeries series, Curve curve) {
    Map<String, Long> causes = new LinkedHashMap<>();
    for (int i = 0; i < series.sizes().size(); i++) {
      if (curve.points().get(i).failed() > 0) {
        Known size = series.sizes().get(i);
        Cell cell = series.cell(size.n());
        for (Observation trial : store.trials(cell, store.stored(cell, size.repetitions()))) {
          if (trial.failed()) {
            boolean listed = causes.size() < MOST_CAUSES || causes.containsKey(trial.cause());
            causes.merge(listed ? trial.cause() : "other causes", 1L, Long::sum);
          }
        }
      }
    }
    return causes;
  }

  /**
   * The heap for one size: a comparison needs two series' values, terms and influences at once, and
   * quantiles a sorted copy.
   */
  static long bytes(int repetitions) {
    return 72L * Math.max(1, repetitions);
  }
}
