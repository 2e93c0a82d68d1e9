package org.quadbench.results;

import com.google.common.collect.ImmutableSortedMap;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.SeriesName;
import org.quadbench.statistics.Known;
import org.quadbench.statistics.Nature;

/**
 * One series of a {@link StoredSuite}.
 *
 * @param text what messages call it
 * @param key its key in the store
 * @param nodes equal for series of one kernel that have the same nodes
 * @param random whether its sampler is
 * @param signed whether its metric takes both signs
 * @param worstCase whether its metric is a worst-case error
 * @param unranked whether its metric is no error, so that it has neither rate nor rank
 * @param exponential whether its kernel's eigenvalues fall faster than any power
 * @param sizes by increasing N
 */
public record StoredSeries(
    SeriesName name,
    String text,
    String key,
    String nodes,
    boolean random,
    boolean signed,
    boolean worstCase,
    boolean unranked,
    boolean exponential,
    List<Known> sizes) {

  /** Format 1 does not name the nodes, which there follow from the sampler alone. */
  public StoredSeries {
    nodes =
        Objects.requireNonNullElse(
            nodes,
            name.sampler()
                + parameters(name).filter(entry -> entry.startsWith("sampler.")).toList());
  }

  Nature nature() {
    return new Nature(random, signed, worstCase, exponential);
  }

  /** Equal for series that differ in their method alone, and so can be compared. */
  List<String> problem() {
    return Stream.concat(
            Stream.of(name.kernel(), name.target(), name.metric()),
            parameters(name).filter(entry -> entry.matches("(?s)(measure|kernel|metric)[.=].*")))
        .toList();
  }

  private static Stream<String> parameters(SeriesName name) {
    return name.parameters().entrySet().stream().map(Object::toString);
  }

  /** The number of repetitions at each size. */
  public SortedMap<Integer, Integer> repetitions() {
    return sizes.stream()
        .collect(
            ImmutableSortedMap.toImmutableSortedMap(
                Integer::compare, Known::n, Known::repetitions));
  }

  /** The trials with n nodes. */
  public Cell cell(int n) {
    return new Cell(key, n);
  }

  /** The cells whose first node set one of these figures shows. */
  List<Cell> cellsShowingNodes(List<FigureSpec> figures) {
    return sizes.stream()
        .map(size -> cell(size.n()))
        .filter(cell -> figures.stream().anyMatch(figure -> figure.needsNodes(name, cell.n())))
        .toList();
  }
}
