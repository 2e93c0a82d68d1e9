package org.quadbench.results;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.statistics.Rankings;
import org.quadbench.statistics.Rates;
import org.quadbench.statistics.Verdicts;

/**
 * The statistics of a folder's current suite.
 *
 * @param curves one for each series, in the order of the suite
 * @param stored the number of values, of which a partial run has fewer than its suite
 */
record Summary(
    List<Curve> curves, List<Ranking> rankings, List<Report.Failure> failures, long stored) {

  /** The series that share a kernel, a target and a metric, with their lanes at each size. */
  private record Rivals(
      List<Integer> positions,
      Optional<String> baseline,
      Map<Integer, String> references,
      List<List<Heat.Lane>> sizes) {

    static Rivals of(StoredSuite suite, List<Integer> positions, List<String> labels) {
      ListMultimap<Integer, Heat.Lane> lanes = MultimapBuilder.treeKeys().arrayListValues().build();
      Map<String, Integer> firstWithLabel = new LinkedHashMap<>();
      for (int position : positions) {
        StoredSeries series = suite.series().get(position);
        firstWithLabel.putIfAbsent(series.name().label(), position);
        series.sizes().forEach(size -> lanes.put(size.n(), new Heat.Lane(position, series, size)));
      }
      String baseline =
          suite.baseline().isEmpty() ? firstWithLabel.keySet().iterator().next() : suite.baseline();
      Map<Integer, String> references = new LinkedHashMap<>();
      Stream.concat(Stream.of(baseline), labels.stream())
          .filter(firstWithLabel::containsKey)
          .forEach(label -> references.put(firstWithLabel.get(label), label));
      return new Rivals(
          positions,
          Optional.of(baseline).filter(firstWithLabel::containsKey),
          references,
          List.copyOf(Multimaps.asMap(lanes).values()));
    }
  }

  private record Part(List<Heat.Lane> lanes, Map<Integer, String> references) {}

  /** Compares every series with the baseline, and with the methods that have these labels. */
  static Summary of(Store store, StoredSuite suite, List<String> labels, int threads) {
    ImmutableListMultimap<List<String>, Integer> byProblem =
        Multimaps.index(
            IntStream.range(0, suite.series().size()).boxed().toList(),
            position -> suite.series().get(position).problem());
    List<Rivals> groups =
        Multimaps.asMap(byProblem).values().stream()
            .map(positions -> Rivals.of(suite, positions, labels))
            .toList();
    Iterator<Heat> heats = heats(store, suite, groups, threads).iterator();
    ListMultimap<Integer, Heat.Tally> tallies =
        MultimapBuilder.treeKeys().arrayListValues().build();
    List<Ranking> rankings = new ArrayList<>();
    for (Rivals rivals : groups) {
      SortedMap<Integer, List<Ranking.Place>> bySize = new TreeMap<>();
      for (int i = 0; i < rivals.sizes.size(); i++) {
        Heat heat = heats.next();
        heat.tallies().forEach(tallies::put);
        bySize.put(heat.n(), heat.places());
      }
      rankings.add(
          new Ranking(rivals.positions, rivals.baseline, Rankings.sizeToQuote(bySize), bySize));
    }
    return of(suite, tallies, rankings);
  }

  private static List<Heat> heats(
      Store store, StoredSuite suite, List<Rivals> groups, int threads) {
    long fitting = Runtime.getRuntime().maxMemory() / 2 / bytes(suite.mostRepetitions());
    int running = (int) Math.max(1, Math.min(threads, fitting));
    return Parallel.map(
        groups.stream()
            .flatMap(rivals -> rivals.sizes.stream().map(at -> new Part(at, rivals.references)))
            .toList(),
        running,
        part ->
            Heat.of(store, part.lanes, part.references, part.lanes.size() <= fitting / running));
  }

  private static Summary of(
      StoredSuite suite, ListMultimap<Integer, Heat.Tally> tallies, List<Ranking> rankings) {
    List<Curve> curves = new ArrayList<>();
    List<Report.Failure> failures = new ArrayList<>();
    Map<Cell, Long> stored = new LinkedHashMap<>();
    for (StoredSeries series : suite.series()) {
      List<Curve.Point> points = new ArrayList<>();
      List<Curve.Comparison> comparisons = new ArrayList<>();
      Map<String, Long> causes = new LinkedHashMap<>();
      for (Heat.Tally tally : tallies.get(curves.size())) {
        points.add(tally.point());
        comparisons.addAll(tally.comparisons());
        tally.causes().forEach((cause, trials) -> Heat.count(causes, cause, trials));
        stored.merge(
            new Cell(series.key(), tally.point().n()), tally.point().repetitions(), Math::max);
      }
      curves.add(
          new Curve(
              series.name(),
              series.signed(),
              points,
              series.unranked() ? Optional.empty() : Rates.ofMeans(points, series.nature()),
              Verdicts.of(points, series.nature()),
              comparisons));
      causes.forEach(
          (cause, trials) -> failures.add(new Report.Failure(series.text(), cause, trials)));
    }
    return new Summary(
        curves, rankings, failures, stored.values().stream().mapToLong(n -> n).sum());
  }

  /**
   * The heap for one size: a comparison needs two series' values, terms and influences at once, and
   * quantiles a sorted copy.
   */
  static long bytes(int repetitions) {
    return 72L * Math.max(1, repetitions);
  }

  /** How many of the repetitions below {@code end} are in the set. */
  static int size(RangeSet<Integer> repetitions, int end) {
    return repetitions.subRangeSet(Range.lessThan(end)).asRanges().stream()
        .mapToInt(range -> range.upperEndpoint() - range.lowerEndpoint())
        .sum();
  }
}
