package org.quadbench.results;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Rankings;
import org.quadbench.statistics.Sample;

/**
 * The statistics of the methods that share a kernel, a target and a metric, at one size.
 *
 * @param tallies by the position of the series in the suite
 */
record Heat(int n, Map<Integer, Tally> tallies, List<Ranking.Place> places) {
  /** A message may name a node, so a series can have as many causes as trials. */
  private static final int MOST_CAUSES = 5;

  /** One series at this size, with the number of failed trials for each cause. */
  record Tally(Curve.Point point, List<Curve.Comparison> comparisons, Map<String, Long> causes) {}

  /** One series at this size. */
  record Lane(int position, StoredSeries series, StoredSeries.Size size) {}

  /**
   * Reads the lanes' trials, and compares each with these others.
   *
   * @param references the label of each series to compare with, by its position
   * @param held whether all samples fit in memory together; if not, they are read when needed
   */
  static Heat of(Store store, List<Lane> lanes, Map<Integer, String> references, boolean held) {
    int n = lanes.get(0).size.n();
    Map<Integer, Rankings.Entrant> entrants = new LinkedHashMap<>();
    for (Lane lane : lanes) {
      Supplier<Sample> trials =
          held ? Suppliers.memoize(() -> read(store, lane)) : () -> read(store, lane);
      entrants.put(
          lane.position,
          new Rankings.Entrant(
              lane.position, lane.series.name().label(), lane.series.nodes(), trials));
    }
    Map<Integer, Tally> tallies = new LinkedHashMap<>();
    for (Lane lane : lanes) {
      Rankings.Entrant own = Objects.requireNonNull(entrants.get(lane.position));
      List<Curve.Comparison> comparisons = new ArrayList<>();
      references.forEach(
          (position, label) -> {
            if (position != lane.position) {
              Rankings.Entrant other = entrants.get(position);
              comparisons.add(other == null ? unmatched(n, label) : own.against(other));
            }
          });
      Curve.Point point = own.trials().get().point();
      tallies.put(lane.position, new Tally(point, comparisons, causes(store, lane, point)));
    }
    List<Rankings.Entrant> all = List.copyOf(entrants.values());
    return new Heat(
        n, tallies, lanes.get(0).series.unranked() ? Rankings.unranked(all) : Rankings.of(all));
  }

  private static Curve.Comparison unmatched(int n, String label) {
    return new Curve.Comparison(n, label, false, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
  }

  private static Sample read(Store store, Lane lane) {
    Cell cell = lane.series.cell(lane.size);
    int end = lane.size.repetitions();
    Sample sample =
        new Sample(lane.series.nature(), lane.size.known(), Summary.size(store.stored(cell), end));
    store.read(
        cell,
        0,
        end,
        block -> {
          for (int r = block.first(); r < block.end(); r++) {
            sample.add(r, block.status(r), block.reading(r), block.term(r));
          }
        });
    return sample;
  }

  private static Map<String, Long> causes(Store store, Lane lane, Curve.Point point) {
    Map<String, Long> causes = new LinkedHashMap<>();
    store.read(
        lane.series.cell(lane.size),
        0,
        point.failed() > 0 ? lane.size.repetitions() : 0,
        block -> {
          for (int r = block.first(); r < block.end(); r++) {
            if (block.status(r) == Status.FAILED) {
              count(causes, block.cause(r), 1);
            }
          }
        });
    return causes;
  }

  /** Adds to the count of a cause; those beyond the first few are counted together. */
  static void count(Map<String, Long> causes, String cause, long trials) {
    boolean listed = causes.size() < MOST_CAUSES || causes.containsKey(cause);
    causes.merge(listed ? cause : "other causes", trials, Long::sum);
  }
}
