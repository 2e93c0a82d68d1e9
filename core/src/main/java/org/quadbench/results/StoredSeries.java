package org.quadbench.results;

import java.util.List;
import java.util.Objects;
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
    List<Size> sizes) {

  /** Format 1 does not name the nodes, which there follow from the sampler alone. */
  public StoredSeries {
    nodes =
        Objects.requireNonNullElse(
            nodes,
            name.sampler()
                + parameters(name).filter(entry -> entry.startsWith("sampler.")).toList());
  }

  /** One N, with what theory says there on the metric's scale, or NaN. */
  public record Size(
      int n, int repetitions, double expected, double ceiling, double tail, double nextEigenvalue) {

    /** Format 1 has no ceiling, which then reads as 0. */
    public Size {
      ceiling = ceiling > 0 ? ceiling : Double.NaN;
    }

    Known known() {
      return new Known(n, expected, ceiling, tail, nextEigenvalue);
    }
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

  /** The trials at one size. */
  public Cell cell(Size size) {
    return new Cell(key, size.n());
  }

  /** The cells whose first node set one of these figures shows. */
  public List<Cell> cellsShowingNodes(List<FigureSpec> figures) {
    return sizes.stream()
        .filter(size -> figures.stream().anyMatch(figure -> figure.needsNodes(name, size.n())))
        .map(this::cell)
        .toList();
  }
}
