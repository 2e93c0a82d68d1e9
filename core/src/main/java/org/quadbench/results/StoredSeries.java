package org.quadbench.results;

import java.util.List;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.SeriesName;

/**
 * One series of a {@link StoredSuite}.
 *
 * @param text what messages call it
 * @param key its key in the store
 * @param random whether its sampler is
 * @param signed whether its metric takes both signs
 * @param exponential whether its kernel's eigenvalues fall faster than any power
 * @param sizes by increasing N
 */
public record StoredSeries(
    SeriesName name,
    String text,
    String key,
    boolean random,
    boolean signed,
    boolean exponential,
    List<Size> sizes) {

  /** One N, with what theory says there on the metric's scale, or NaN. */
  public record Size(int n, int repetitions, double expected, double tail, double nextEigenvalue) {}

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
