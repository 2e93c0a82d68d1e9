package org.quadbench.results;

import java.util.List;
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
 * @param random whether its sampler is
 * @param signed whether its metric takes both signs
 * @param worstCase whether its metric is a worst-case error
 * @param exponential whether its kernel's eigenvalues fall faster than any power
 * @param sizes by increasing N
 */
public record StoredSeries(
    SeriesName name,
    String text,
    String key,
    boolean random,
    boolean signed,
    boolean worstCase,
    boolean exponential,
    List<Size> sizes) {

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
            parameters().filter(entry -> entry.matches("(?s)(measure|kernel|metric)\\..*")))
        .toList();
  }

  /** Equal for series of one {@link #problem} that have the same nodes. */
  String nodes() {
    return name.sampler() + parameters().filter(entry -> !entry.startsWith("estimator.")).toList();
  }

  private Stream<String> parameters() {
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
