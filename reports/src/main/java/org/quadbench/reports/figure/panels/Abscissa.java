package org.quadbench.reports.figure.panels;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Extent.Ruling;
import org.quadbench.reports.figure.panels.Trace.Stop;
import org.quadbench.reports.naming.Item;

/** What runs along the x axis of a figure of curves. */
interface Abscissa {
  Text label();

  /** The stops of the items of one curve. */
  List<Stop> stops(List<Item> items);

  /** The axis for some values. */
  Extent extent(List<Double> values, Axes axes);

  /** Whether an item's curve is the same at every x. */
  default boolean level(Item item) {
    return false;
  }

  /** The extent of numbers, with ticks that suit them. */
  static Extent numbers(List<Double> values, boolean log) {
    Ruling ruling =
        !values.stream().allMatch(x -> x == Math.rint(x) && x >= 0 && x <= 1e5)
            ? Ruling.VALUES
            : log && values.stream().allMatch(x -> Long.bitCount(x.longValue()) == 1)
                ? Ruling.POWERS_OF_TWO
                : Ruling.WHOLE_NUMBERS;
    return values.stream().reduce(Extent.empty(log, ruling), Extent::with, Extent::with);
  }

  /** The number of nodes. */
  static Abscissa sizes(Function<SeriesName, Curve> curves) {
    return new OfRule(Text.of("number of nodes ").plus(Text.symbol("N")), curves, Item::n);
  }

  /** The time for a rule, by the median, which the slow first trials of a run do not move. */
  static Abscissa seconds(Report report, Function<SeriesName, Curve> curves) {
    Map<Item, Double> times = new LinkedHashMap<>();
    for (Curve curve : report.curves()) {
      if (curve.name().metric().equals(Curves.SECONDS)) {
        curve
            .points()
            .forEach(point -> times.put(Item.rule(curve.name(), point.n()), point.median()));
      }
    }
    return new OfRule(
        Text.of("seconds per rule"),
        curves,
        item -> times.getOrDefault(Item.rule(item.name(), item.n()), Double.NaN));
  }

  /** A number that a series has at each of its sizes. */
  record OfRule(Text label, Function<SeriesName, Curve> curves, ToDoubleFunction<Item> x)
      implements Abscissa {
    @Override
    public List<Stop> stops(List<Item> items) {
      SeriesName name = items.get(0).name();
      return curves.apply(name).points().stream()
          .map(point -> new Stop(x.applyAsDouble(new Item(name, point.n())), point))
          .toList();
    }

    @Override
    public Extent extent(List<Double> values, Axes axes) {
      return numbers(values, axes != Axes.SEMI_LOG && axes != Axes.LINEAR);
    }
  }
}
