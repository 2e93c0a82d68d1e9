package org.quadbench.results;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Rates;
import org.quadbench.statistics.Sample;
import org.quadbench.statistics.Verdicts;

/**
 * The statistics of a folder's current suite.
 *
 * @param curves one for each series, in the order of the suite
 * @param stored the number of values, of which a partial run has fewer than its suite
 */
record Summary(List<Curve> curves, List<Report.Failure> failures, long stored) {
  /** A message may name a node, so a series can have as many causes as trials. */
  private static final int MOST_CAUSES = 5;

  private record Part(StoredSeries series, StoredSeries.Size size) {}

  private record Tally(Curve.Point point, Map<String, Long> causes) {}

  static Summary of(Store store, StoredSuite suite, int threads) {
    List<Part> parts =
        suite.series().stream()
            .flatMap(series -> series.sizes().stream().map(size -> new Part(series, size)))
            .toList();
    long fitting =
        Math.max(1, Runtime.getRuntime().maxMemory() / 2 / bytes(suite.mostRepetitions()));
    List<Tally> tallies =
        Parallel.map(parts, (int) Math.min(threads, fitting), part -> tally(store, part));
    List<Curve> curves = new ArrayList<>();
    List<Report.Failure> failures = new ArrayList<>();
    Map<Cell, Long> stored = new LinkedHashMap<>();
    int next = 0;
    for (StoredSeries series : suite.series()) {
      List<Curve.Point> points = new ArrayList<>();
      Map<String, Long> causes = new LinkedHashMap<>();
      for (StoredSeries.Size size : series.sizes()) {
        Tally tally = tallies.get(next++);
        points.add(tally.point());
        tally.causes().forEach((cause, trials) -> count(causes, cause, trials));
        stored.merge(series.cell(size), tally.point().repetitions(), Math::max);
      }
      curves.add(
          new Curve(
              series.name(),
              series.signed(),
              points,
              Rates.ofMeans(points, series.exponential()),
              Verdicts.of(points, series.random())));
      causes.forEach(
          (cause, trials) -> failures.add(new Report.Failure(series.text(), cause, trials)));
    }
    return new Summary(curves, failures, stored.values().stream().mapToLong(n -> n).sum());
  }

  /**
   * The heap for one cell, since quantiles need all its values at once and sorting may copy them.
   */
  static long bytes(int repetitions) {
    return 20L * Math.max(1, repetitions);
  }

  /** How many of the repetitions below {@code end} are in the set. */
  static int size(RangeSet<Integer> repetitions, int end) {
    return repetitions.subRangeSet(Range.lessThan(end)).asRanges().stream()
        .mapToInt(range -> range.upperEndpoint() - range.lowerEndpoint())
        .sum();
  }

  private static Tally tally(Store store, Part part) {
    StoredSeries.Size size = part.size();
    Cell cell = part.series().cell(size);
    Sample sample = new Sample(size(store.stored(cell), size.repetitions()));
    Map<String, Long> causes = new LinkedHashMap<>();
    store.read(
        cell,
        0,
        size.repetitions(),
        block -> {
          for (int r = block.first(); r < block.end(); r++) {
            sample.add(block.value(r), block.status(r));
            if (block.status(r) == Status.FAILED) {
              count(causes, block.cause(r), 1);
            }
          }
        });
    return new Tally(
        sample.point(
            size.n(), part.series().signed(), size.expected(), size.tail(), size.nextEigenvalue()),
        causes);
  }

  private static void count(Map<String, Long> causes, String cause, long trials) {
    boolean listed = causes.size() < MOST_CAUSES || causes.containsKey(cause);
    causes.merge(listed ? cause : "other causes", trials, Long::sum);
  }
}
