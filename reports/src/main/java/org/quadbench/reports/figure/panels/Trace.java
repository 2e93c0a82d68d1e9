package org.quadbench.reports.figure.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Flag;
import org.quadbench.reports.figure.style.Style;

/**
 * One curve of a panel.
 *
 * @param stops in the order in which the line joins them
 * @param rate the law fitted to it, or nothing
 * @param level whether it is a constant to compare with, drawn without markers
 * @param source equal for traces whose spectrum gives the same reference curves
 */
record Trace(
    Text name,
    Style style,
    Curves spec,
    List<Stop> stops,
    Text rate,
    boolean level,
    List<String> source) {

  /** A curve with more points than this has only about half as many markers. */
  private static final int MOST_MARKERS = 14;

  /** Markers closer than this share of the y axis would hide one another. */
  private static final double COINCIDENT = 0.004;

  /** The trials at one x, which is NaN if it is unknown. */
  record Stop(double x, Curve.Point point) {}

  double y(Stop stop) {
    return spec.statistic().of(stop.point);
  }

  double low(Stop stop) {
    return switch (spec.band()) {
      case QUANTILES -> stop.point.q10();
      case INTERVAL -> stop.point.meanLow();
      case NONE -> Double.NaN;
    };
  }

  double high(Stop stop) {
    return spec.band() == FigureSpec.Band.INTERVAL ? stop.point.meanHigh() : stop.point.q90();
  }

  /** Whether the stop has a place in a panel. */
  boolean placed(Stop stop, Extent x, Extent y) {
    return x.admits(stop.x) && y.admits(y(stop));
  }

  /** The runs of neighbouring stops that have a place. */
  List<List<Stop>> runs(Predicate<Stop> placed) {
    List<List<Stop>> runs = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= stops.size(); i++) {
      if (i == stops.size() || !placed.test(stops.get(i))) {
        if (i > start) {
          runs.add(stops.subList(start, i));
        }
        start = i + 1;
      }
    }
    return runs;
  }

  /**
   * The bands. At a lone point there is a bar instead, and so there is where an end has no place on
   * the axis: then the bar reaches the other end, and a flag stands for the missing one.
   */
  List<Layer> bands(Extent x, Extent y, int among) {
    Predicate<Stop> banded = stop -> placed(stop, x, y) && low(stop) < high(stop);
    Predicate<Stop> closed =
        stop ->
            placed(stop, x, y)
                && low(stop) <= high(stop)
                && y.admits(low(stop))
                && y.admits(high(stop));
    List<Layer> layers = new ArrayList<>();
    List<Stop> barred =
        new ArrayList<>(stops.stream().filter(banded.and(closed.negate())).toList());
    for (List<Stop> run : runs(closed)) {
      if (run.size() == 1) {
        run.stream().filter(banded).forEach(barred::add);
      } else if (run.stream().anyMatch(banded)) {
        List<Xy> low = run.stream().map(stop -> new Xy(stop.x, low(stop))).toList();
        List<Xy> high = run.stream().map(stop -> new Xy(stop.x, high(stop))).toList();
        layers.add(new Layer.Band(name, low, high, style.shade(among)));
      }
    }
    List<Xy> bars =
        barred.stream()
            .flatMap(
                stop ->
                    Stream.of(low(stop), high(stop), Double.NaN)
                        .map(end -> new Xy(stop.x, end.isNaN() || y.admits(end) ? end : y(stop))))
            .toList();
    layers.add(new Layer.Line(name, bars, Pen.solid(style.colour(), 0.4f)));
    return layers;
  }

  /** The line, broken wherever a stop has no place. */
  List<Layer> lines(Extent x, Extent y) {
    return runs(stop -> placed(stop, x, y)).stream()
        .filter(run -> run.size() > 1)
        .<Layer>map(
            run ->
                new Layer.Line(
                    name, run.stream().map(stop -> new Xy(stop.x, y(stop))).toList(), style.pen()))
        .toList();
  }

  /**
   * Markers: on every point of a short curve, else evenly along x and on every lone point.
   *
   * @param all the traces of the panel; the markers of those that coincide take turns
   */
  Layer markers(Extent x, Extent y, List<Trace> all, int index) {
    double phase = (double) index / all.size();
    double step = x.span() / (MOST_MARKERS / 2.0);
    double next = x.even(x.low()) + phase * step;
    List<Xy> points = new ArrayList<>();
    for (List<Stop> run : runs(stop -> placed(stop, x, y))) {
      for (Stop stop : run) {
        boolean due = x.even(stop.x) >= next;
        if (run.size() == 1
            || (hasMarkers()
                && (stops.size() > MOST_MARKERS ? due : hasTurn(stop, y, all, index)))) {
          points.add(new Xy(stop.x, y(stop)));
        }
        next += due ? step * (Math.floor((x.even(stop.x) - next) / step) + 1) : 0;
      }
    }
    return new Layer.Scatter(name, points, style.symbol());
  }

  private boolean hasMarkers() {
    return !level && style.marker() >= 0;
  }

  private boolean hasTurn(Stop stop, Extent y, List<Trace> all, int index) {
    double near = COINCIDENT * y.span();
    Predicate<Trace> here =
        other ->
            other.hasMarkers()
                && other.stops.stream()
                    .anyMatch(
                        at ->
                            at.x == stop.x
                                && Math.abs(y.even(other.y(at)) - y.even(y(stop))) <= near);
    return stops.indexOf(stop) % all.stream().filter(here).count()
        == all.stream().limit(index).filter(here).count();
  }

  /** What is wrong at a stop. */
  List<Flag> flags(Stop stop, Extent x, Extent y) {
    List<Flag> flags = new ArrayList<>();
    double value = y(stop);
    if (!Double.isNaN(value) && !y.admits(value)) {
      flags.add(value == 0 ? Flag.ZERO : value < 0 ? Flag.NEGATIVE : Flag.INFINITE);
    }
    if (stop.point.failed() > 0) {
      flags.add(Flag.FAILED);
    }
    if (stop.point.unresolved() > 0) {
      flags.add(Flag.UNRESOLVED);
    }
    if (stop.point.rounding() > 0) {
      flags.add(Flag.ROUNDING);
    }
    if (placed(stop, x, y) && low(stop) < high(stop)) {
      flags.addAll(y.admits(high(stop)) ? List.of() : List.of(Flag.OPEN_ABOVE));
      flags.addAll(y.admits(low(stop)) ? List.of() : List.of(Flag.OPEN_BELOW));
    }
    return flags.isEmpty() && !placed(stop, x, y) ? List.of(Flag.MISSING) : flags;
  }

  Entry entry() {
    return new Entry(
        name,
        rate,
        Optional.of(style.pen()),
        hasMarkers() ? Optional.of(style.symbol()) : Optional.empty());
  }
}
