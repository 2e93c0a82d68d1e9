package org.quadbench.reports.figure.panels;

import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Reference;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.panels.Trace.Stop;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Glyph;
import org.quadbench.reports.figure.style.Symbol;

/** A reference curve or a guide slope, in as many lines as a panel needs. */
record Overlay(Entry entry, List<Layer> lines) {
  private static final Color GUIDE = new Color(0x808080);
  private static final int GUIDE_STEPS = 32;
  private static final List<List<Float>> GUIDE_DASHES =
      List.of(List.of(), List.of(6f, 2f), List.of(2f, 2f), List.of(6f, 1.5f, 1.5f, 1.5f));

  /** How a reference is named and drawn. */
  static Entry entry(Reference reference) {
    return switch (reference) {
      case TAIL -> Entry.of(Text.formula("$r_{N}$"), new Pen(Color.BLACK, 0.6f, List.of(3f, 1.5f)));
      case NEXT_EIGENVALUE ->
          Entry.of(Text.formula("$σ_{N+1}$"), new Pen(Color.BLACK, 0.7f, List.of(0.8f, 1.2f)));
      case EXPECTED -> Entry.of(Text.of("exact mean"), Pen.solid(Color.BLACK, 0.5f));
    };
  }

  /** The line at 1, in a figure of ratios to something with this name. */
  static Overlay unity(Text name, Extent x) {
    Pen pen = Pen.solid(Color.BLACK, 0.5f);
    List<Xy> ends = List.of(new Xy(x.low(), 1), new Xy(x.high(), 1));
    return new Overlay(
        Entry.of(name, pen),
        x.low() <= x.high() ? List.of(new Layer.Line(name, ends, pen)) : List.of());
  }

  /** One line for each kernel, or for each trace where it depends on the trace. */
  static Overlay reference(Reference reference, List<Trace> traces, Extent x, Extent y) {
    Entry entry = entry(reference);
    Pen plain = entry.pen().orElseThrow();
    Map<Object, Dots> lines = new LinkedHashMap<>();
    for (Trace trace : traces) {
      boolean own = reference == Reference.EXPECTED;
      boolean shared = !own && trace.spec().x().equals(Facets.SIZE);
      // An exact mean is a dark shade of its series, which may lie far from it.
      Pen pen = own ? Pen.solid(trace.style().colour().darker().darker(), plain.width()) : plain;
      Dots line =
          lines.computeIfAbsent(
              shared ? trace.source() : lines.size(), key -> new Dots(new TreeMap<>(), pen));
      for (Stop stop : trace.stops()) {
        if (x.admits(stop.x()) && y.admits(reference.of(stop.point()))) {
          line.values.put(stop.x(), reference.of(stop.point()));
        }
      }
    }
    return new Overlay(
        entry,
        lines.values().stream()
            .filter(line -> !line.values.isEmpty())
            .distinct()
            .map(line -> line.joined(entry))
            .toList());
  }

  private record Dots(SortedMap<Double, Double> values, Pen pen) {
    Layer joined(Entry entry) {
      List<Xy> points =
          values.entrySet().stream().map(at -> new Xy(at.getKey(), at.getValue())).toList();
      return points.size() > 1
          ? new Layer.Line(entry.name(), points, pen)
          : new Layer.Scatter(
              entry.name(), points, new Symbol(Glyph.MINUS, 4, pen.colour(), Optional.empty()));
    }
  }

  /** A power of x over the right of the panel, a little above the trace that it is most like. */
  static Overlay guide(double slope, int index, List<Trace> traces, Extent x, Extent y) {
    Pen pen = new Pen(GUIDE, 0.6f, GUIDE_DASHES.get(index % GUIDE_DASHES.size()));
    Text variable = Text.symbol(traces.get(0).spec().x().equals(Facets.SIZE) ? "N" : "x");
    Entry entry = Entry.of(Text.of("slope ").plus(variable.raised(Numerals.of(slope, 4))), pen);
    List<Xy> best = List.of();
    double nearest = Double.POSITIVE_INFINITY;
    for (Trace trace : traces) {
      List<Xy> points =
          trace.stops().stream()
              .map(stop -> new Xy(stop.x(), trace.y(stop)))
              .filter(at -> at.x() > 0 && at.y() > 0 && Double.isFinite(at.y()))
              .toList();
      if (points.size() > 1) {
        Xy first = points.get(0);
        Xy last = points.get(points.size() - 1);
        double gap =
            Math.abs(
                StrictMath.log(last.y() / first.y()) / StrictMath.log(last.x() / first.x())
                    - slope);
        if (gap < nearest) {
          nearest = gap;
          best = points;
        }
      }
    }
    if (best.isEmpty() || x.ruling() == Extent.Ruling.NAMES) {
      return new Overlay(entry, List.of());
    }
    double end = best.stream().mapToDouble(Xy::x).max().orElseThrow();
    double start =
        StrictMath.pow(best.stream().mapToDouble(Xy::x).min().orElseThrow() / end, 0.6) * end;
    double lift = y.log() ? StrictMath.pow(10, 0.07 * y.span()) : 1;
    double atEnd =
        lift
            * best.stream()
                .filter(at -> at.x() >= start)
                .mapToDouble(at -> at.y() * StrictMath.pow(end / at.x(), slope))
                .max()
                .orElseThrow();
    List<Xy> points = new ArrayList<>();
    for (int i = 0; i <= GUIDE_STEPS; i++) {
      double at = end * StrictMath.pow(start / end, (double) i / GUIDE_STEPS);
      double value = atEnd * StrictMath.pow(at / end, slope);
      if (y.admits(value)) {
        points.add(new Xy(at, value));
      }
    }
    return new Overlay(
        entry, points.size() > 1 ? List.of(new Layer.Line(entry.name(), points, pen)) : List.of());
  }
}
