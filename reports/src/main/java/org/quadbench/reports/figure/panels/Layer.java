package org.quadbench.reports.figure.panels;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.style.Symbol;

/** Something in a panel, in the units of its axes. */
public sealed interface Layer {
  /** The name of the legend's entry that it belongs to, or nothing. */
  Text series();

  /** Its points. */
  List<Xy> points();

  /** A point. */
  record Xy(double x, double y) {}

  /** The area between two lines with the same x. */
  record Band(Text series, List<Xy> low, List<Xy> high, Color colour) implements Layer {
    /** Once around. */
    @Override
    public List<Xy> points() {
      return Stream.concat(low.stream(), Lists.reverse(high).stream()).toList();
    }
  }

  /** A line, which breaks where y is NaN. */
  record Line(Text series, List<Xy> points, Pen pen) implements Layer {}

  /** One symbol at each point. */
  record Scatter(Text series, List<Xy> points, Symbol symbol) implements Layer {
    /** One for each symbol. */
    public static List<Scatter> of(Text series, ListMultimap<Symbol, Xy> points) {
      return points.keySet().stream()
          .map(symbol -> new Scatter(series, List.copyOf(points.get(symbol)), symbol))
          .toList();
    }
  }
}
