package org.quadbench.reports.figure.panels;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Symbol;

/**
 * What a panel shows, before it has a size.
 *
 * @param strays the marks of values that have no place on the y axis
 * @param series the legend's entries for its curves
 * @param data what a reader may look up
 * @param notes the legend's entries for references and flags
 */
public record Panel(
    Place place,
    Text title,
    Text xLabel,
    Text yLabel,
    Extent x,
    Extent y,
    boolean square,
    List<Layer> layers,
    List<Stray> strays,
    List<Entry> series,
    List<Entry> notes,
    List<Datum> data) {
  /** A place in the grid of a whole figure. */
  public record Place(int row, int column) {}

  /** Equal for the panels of a row that have the same axes. */
  public Object group() {
    return List.of(place.row, x, y);
  }

  /**
   * One point.
   *
   * @param at its place, which may be off the axes
   * @param numbers those behind it, by their names in result files
   */
  public record Datum(Text series, Layer.Xy at, Supplier<Map<String, Double>> numbers) {}

  /** A symbol along the lower edge (0) or the upper one (1), in the lane of its series. */
  public record Stray(double x, int edge, int lane, Symbol symbol) {}
}
