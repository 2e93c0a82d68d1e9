package org.quadbench.reports.figure.panels;

import java.util.List;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Symbol;

/**
 * What a panel shows, before it has a size.
 *
 * @param group neighbours with equal groups have the same axes
 * @param strays the marks of values that have no place on the y axis
 * @param series the legend's entries for its curves
 * @param data what a reader may look up
 * @param notes the legend's entries for references and flags
 */
public record Panel(
    Text title,
    Text xLabel,
    Text yLabel,
    Extent x,
    Extent y,
    int group,
    boolean square,
    List<Layer> layers,
    List<Stray> strays,
    List<Entry> series,
    List<Entry> notes,
    List<Datum> data) {
  /**
   * The numbers behind one point.
   *
   * @param at its place, which may be off the axes
   * @param values one for each of {@link Panels#fields}
   */
  public record Datum(Text series, Layer.Xy at, List<Double> values) {}

  /** A symbol along the upper or lower edge, in the lane of its series. */
  public record Stray(double x, boolean upper, int lane, Symbol symbol) {}

  /** The number of lanes along an edge. */
  public int lanes(boolean upper) {
    return strays.stream()
        .filter(stray -> stray.upper == upper)
        .mapToInt(stray -> stray.lane + 1)
        .max()
        .orElse(0);
  }
}
