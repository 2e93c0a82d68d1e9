package org.quadbench.results;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.RangeSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Curve.Comparison;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Ranking;
import org.quadbench.report.Ranking.Place;
import org.quadbench.statistics.Known;
import org.quadbench.statistics.Observation;
import org.quadbench.statistics.Rankings;
import org.quadbench.statistics.Rates;
import org.quadbench.statistics.Sample;
import org.quadbench.statistics.Verdicts;

/** The series that share a kernel, a target and a metric, and so are compared and ranked. */
final class Competitors {
  private final Store store;

  /** By their positions in the suite. */
  private final SortedMap<Integer, StoredSeries> series;

  private final boolean unranked;
  private final Optional<String> baseline;

  /** The position of each method that the others are compared with, by its label. */
  private final Map<String, Integer> references = new LinkedHashMap<>();

  private final SortedMap<Integer, Standings> bySize = new ConcurrentSkipListMap<>();

  /** The statistics at one size, by position. */
  record Standings(
      Map<Integer, Point> points,
      ListMultimap<Integer, Comparison> comparisons,
      List<Place> places) {}

  /**
   * Each is compared with the baseline, by default the first, and with the methods of these labels.
   */
  Competitors(
      Store store, SortedMap<Integer, StoredSeries> series, String named, List<String> labels) {
    this.store = store;
    this.series = series;
    Map<String, Integer> firsts = new LinkedHashMap<>();
    series.forEach((position, one) -> firsts.putIfAbsent(one.name().label(), position));
    StoredSeries first = series.values().iterator().next();
    unranked = first.unranked();
    // A metric that is no error has no better and worse, and so no baseline.
    baseline =
        Optional.of(named.isEmpty() ? first.name().label() : named)
            .filter(label -> !unranked && firsts.containsKey(label));
    Stream.concat(baseline.stream(), labels.stream())
        .filter(firsts::containsKey)
        .forEach(label -> references.put(label, firsts.get(label)));
  }

  /** The sizes that any of them has. */
  Stream<Integer> sizes() {
    return series.values().stream().flatMap(one -> one.sizes().stream()).map(Known::n).distinct();
  }

  /**
   * Summarises the trials with n nodes, and keeps the result. Several sizes may be done at a time.
   *
   * @param room how many samples fit in memory; if not all do, each is read whenever it is needed
   */
  Standings summarise(int n, long room) {
    Map<Integer, Rankings.Entrant> entrants = entrants(n, room, false);
    Map<Integer, Point> points = new TreeMap<>();
    ListMultimap<Integer, Comparison> comparisons = ArrayListMultimap.create();
    for (Rankings.Entrant own : entrants.values()) {
      points.put(own.position(), own.trials().get().point());
      references.forEach(
          (label, position) -> {
            Rankings.Entrant other = entrants.get(position);
            if (position != own.position()) {
              comparisons.put(
                  own.position(), other == null ? unmatched(n, label) : own.against(other));
            }
          });
    }
    boolean byMagnitude = !unranked && series.values().iterator().next().signed();
    List<Rankings.Entrant> all =
        List.copyOf((byMagnitude ? entrants(n, room, true) : entrants).values());
    List<Place> places = unranked ? Rankings.unranked(all) : Rankings.of(all);
    return bySize.computeIfAbsent(n, unused -> new Standings(points, comparisons, places));
  }

  /** Adds the curves by position, once every size is summarised. */
  void addCurves(Map<Integer, Curve> curves) {
    series.forEach((position, one) -> curves.put(position, curve(position, one)));
  }

  Ranking ranking() {
    SortedMap<Integer, List<Place>> places =
        new TreeMap<>(Maps.transformValues(bySize, Standings::places));
    return new Ranking(
        List.copyOf(series.keySet()), baseline, Rankings.sizeToQuote(places), places);
  }

  private Curve curve(int position, StoredSeries one) {
    List<Point> points =
        bySize.values().stream().flatMap(at -> Stream.ofNullable(at.points.get(position))).toList();
    return new Curve(
        one.name(),
        one.signed(),
        points,
        unranked ? Optional.empty() : Rates.ofMeans(points, one.nature()),
        Verdicts.of(points, one.nature()),
        bySize.values().stream().flatMap(at -> at.comparisons.get(position).stream()).toList());
  }

  private Map<Integer, Rankings.Entrant> entrants(int n, long room, boolean magnitudes) {
    Map<Integer, Rankings.Entrant> entrants = new TreeMap<>();
    series.forEach(
        (position, one) -> {
          for (Known size : Iterables.filter(one.sizes(), size -> size.n() == n)) {
            Supplier<Sample> read = () -> sample(one, size, magnitudes);
            Supplier<Sample> trials = series.size() <= room ? Suppliers.memoize(read::get) : read;
            entrants.put(
                position, new Rankings.Entrant(position, one.name().label(), one.nodes(), trials));
          }
        });
    return entrants;
  }

  private Sample sample(StoredSeries one, Known size, boolean magnitudes) {
    Cell cell = one.cell(size.n());
    RangeSet<Integer> stored = store.stored(cell, size.repetitions());
    Iterable<Observation> trials = store.trials(cell, stored);
    return magnitudes
        ? Sample.ofMagnitudes(one.nature(), size.n(), Store.count(stored), trials)
        : new Sample(one.nature(), size, Store.count(stored), trials);
  }

  private static Comparison unmatched(int n, String label) {
    return new Comparison(n, label, false, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
  }
}
