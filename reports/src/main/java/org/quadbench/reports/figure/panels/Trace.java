package org.quadbench.reports.figure.panels;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Style;
import org.quadbench.reports.figure.style.Symbol;

/**
 * One curve of a panel.
 *
 * @param stops in the order in which the line joins them
 * @param rate the law fitted to it, or nothing
 * @param source equal for traces that share their tail and their next eigenvalue
 */
record Trace(Text name, Style style, List<Stop> stops, Text rate, Object source) {
  /** A curve with more points than this has only about half as many markers. */
  private static final int MOST_MARKERS = 14;

  /** Markers closer than this share of the y axis would hide one another. */
  private static final double COINCIDENT = 0.004;

  /** The runs of neighbouring stops that have a place; some may be empty. */
  private List<List<Stop>> runs(Predicate<Stop> placed) {
    List<List<Stop>> runs = new ArrayList<>();
    runs.add(new ArrayList<>());
    for (Stop stop : stops) {
      if (placed.test(stop)) {
        runs.get(runs.size() - 1).add(stop);
      } else {
        runs.add(new ArrayList<>());
      }
    }
    return runs;
  }

  /**
   * The bands. At a lone point there is a bar instead, and so there is where an end has no place on
   * the axis: then the bar reaches the other end, and a flag stands for the missing one.
   */
  List<Layer> bands(Extent x, Extent y, int among) {
    Predicate<Stop> wide = stop -> stop.banded(x, y) && stop.low() < stop.high();
    Set<Stop> barred = new LinkedHashSet<>(stops.stream().filter(wide).toList());
    List<Layer> layers = new ArrayList<>();
    for (List<Stop> run :
        runs(stop -> stop.banded(x, y) && y.admits(stop.low()) && y.admits(stop.high()))) {
      if (run.size() > 1 && run.stream().anyMatch(wide)) {
        List<Xy> low = run.stream().map(stop -> new Xy(stop.x(), stop.low())).toList();
        List<Xy> high = run.stream().map(stop -> new Xy(stop.x(), stop.high())).toList();
        layers.add(new Layer.Band(name, low, high, style.shade(among)));
        run.forEach(barred::remove);
      }
    }
    List<Xy> bars = new ArrayList<>();
    for (Stop stop : barred) {
      bars.add(y.admits(stop.low()) ? new Xy(stop.x(), stop.low()) : stop.at());
      bars.add(y.admits(stop.high()) ? new Xy(stop.x(), stop.high()) : stop.at());
      bars.add(new Xy(stop.x(), Double.NaN));
    }
    layers.add(new Layer.Line(name, bars, Pen.solid(style.colour(), 0.4f)));
    return layers;
  }

  /** The line, broken wherever a stop has no place. */
  List<Layer.Line> lines(Extent x, Extent y) {
    return runs(stop -> stop.placed(x, y)).stream()
        .filter(run -> run.size() > 1)
        .map(run -> new Layer.Line(name, run.stream().map(Stop::at).toList(), style.pen()))
        .toList();
  }

  /**
   * Markers: on every point of a short curve, else evenly along x and on every lone point.
   *
   * @param all the traces of the panel; the markers of those that coincide take turns
   */
  Layer markers(Extent x, Extent y, List<Trace> all, int index) {
    double step = x.span() / (MOST_MARKERS / 2.0);
    double next = x.even(x.low()) + (double) index / all.size() * step;
    List<Xy> points = new ArrayList<>();
    for (List<Stop> run : runs(stop -> stop.placed(x, y))) {
      for (Stop stop : run) {
        boolean due = x.even(stop.x()) >= next;
        boolean marked =
            hasMarkers() && (stops.size() > MOST_MARKERS ? due : hasTurn(stop, y, all, index));
        if (marked || run.size() == 1) {
          points.add(stop.at());
        }
        next += due ? step * (Math.floor((x.even(stop.x()) - next) / step) + 1) : 0;
      }
    }
    return new Layer.Scatter(name, points, style.symbol());
  }

  private boolean hasMarkers() {
    return style.marker() >= 0;
  }

  private boolean hasTurn(Stop stop, Extent y, List<Trace> all, int index) {
    double reach = COINCIDENT * y.span();
    Predicate<Stop> near =
        at -> at.x() == stop.x() && Math.abs(y.even(at.y()) - y.even(stop.y())) <= reach;
    Predicate<Trace> here = other -> other.hasMarkers() && other.stops.stream().anyMatch(near);
    return stops.indexOf(stop) % all.stream().filter(here).count()
        == all.stream().limit(index).filter(here).count();
  }

  Entry entry() {
    Optional<Symbol> symbol = hasMarkers() ? Optional.of(style.symbol()) : Optional.empty();
    return new Entry(name, rate, Optional.of(style.pen()), symbol);
  }
}
