package org.quadbench.reports.figure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Extent.Ruling;
import org.quadbench.reports.figure.Trace.Stop;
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
  record Sizes(Function<SeriesName, Curve> curves) implements Abscissa {
    @Override
    public Text label() {
      return Text.of("number of nodes ").plus(Text.symbol("N"));
    }

    @Override
    public List<Stop> stops(List<Item> items) {
      return curves.apply(items.get(0).name()).points().stream()
          .map(point -> new Stop(point.n(), point))
          .toList();
    }

    @Override
    public Extent extent(List<Double> values, Axes axes) {
      return numbers(values, axes != Axes.SEMI_LOG && axes != Axes.LINEAR);
    }
  }

  /** The time for a rule, by the median, which the slow first trials of a run do not move. */
  final class Seconds implements Abscissa {
    private final Function<SeriesName, Curve> curves;
    private final Map<Item, Double> times = new LinkedHashMap<>();

    Seconds(Report report, Function<SeriesName, Curve> curves) {
      this.curves = curves;
      for (Curve curve : report.curves()) {
        if (curve.name().metric().equals(Curves.SECONDS)) {
          curve
              .points()
              .forEach(point -> times.put(Item.rule(curve.name(), point.n()), point.median()));
        }
      }
    }

    @Override
    public Text label() {
      return Text.of("seconds per rule");
    }

    @Override
    public List<Stop> stops(List<Item> items) {
      SeriesName name = items.get(0).name();
      return curves.apply(name).points().stream()
          .map(point -> new Stop(times.getOrDefault(Item.rule(name, point.n()), Double.NaN), point))
          .toList();
    }

    @Override
    public Extent extent(List<Double> values, Axes axes) {
      return numbers(values, axes != Axes.SEMI_LOG && axes != Axes.LINEAR);
    }
  }
}
