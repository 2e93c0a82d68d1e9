package org.quadbench.reports.figure.panels;

import com.google.common.collect.Multimaps;
import java.awt.Color;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Reference;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Glyph;
import org.quadbench.reports.figure.style.Symbol;

/** A reference curve or a guide slope, in as many lines as a panel needs. */
record Overlay(Entry entry, List<Layer> lines) {
  /** The line of an exact mean, and of a method that others are divided by. */
  static final Pen THIN = Pen.solid(Color.BLACK, 0.5f);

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
      case EXPECTED -> Entry.of(Text.of("exact mean"), THIN);
    };
  }

  /** One line as its entry shows it, or none if there are too few points. */
  private static Overlay through(List<Xy> points, Entry entry) {
    Layer line = new Layer.Line(entry.name(), points, entry.pen().orElseThrow());
    return new Overlay(entry, points.size() > 1 ? List.of(line) : List.of());
  }

  /** The line at 1 in a figure of ratios, drawn as what they are divided by. */
  static Overlay unity(Entry divisor, Extent x) {
    return through(
        x.isEmpty() ? List.of() : List.of(new Xy(x.low(), 1), new Xy(x.high(), 1)), divisor);
  }

  /** One line for each source, or for each trace if it is the exact mean. */
  static Overlay reference(Reference reference, List<Trace> traces, Extent x, Extent y) {
    Entry entry = entry(reference);
    boolean own = reference == Reference.EXPECTED;
    Set<Layer> lines = new LinkedHashSet<>();
    for (Collection<Trace> same :
        Multimaps.index(traces, trace -> own ? trace : trace.source()).asMap().values()) {
      SortedMap<Double, Xy> byX = new TreeMap<>();
      same.stream()
          .flatMap(trace -> trace.stops().stream())
          .map(stop -> new Xy(stop.x(), reference.of(stop.point())))
          .filter(at -> x.admits(at.x()) && y.admits(at.y()))
          .forEach(at -> byX.put(at.x(), at));
      List<Xy> points = List.copyOf(byX.values());
      // An exact mean is a dark shade of its series, which may lie far from it.
      Color dark = same.iterator().next().style().colour().darker().darker();
      Pen pen = own ? Pen.solid(dark, THIN.width()) : entry.pen().orElseThrow();
      lines.add(
          points.size() > 1
              ? new Layer.Line(entry.name(), points, pen)
              : new Layer.Scatter(
                  entry.name(), points, Symbol.outlined(Glyph.MINUS, 4, pen.colour())));
    }
    lines.removeIf(line -> line.points().isEmpty());
    return new Overlay(entry, List.copyOf(lines));
  }

  /** A power of x over the right of the panel, a little above the trace that it is most like. */
  static Overlay guide(Curves spec, int index, List<Trace> traces, Extent x, Extent y) {
    double slope = spec.slopes().get(index);
    Text name =
        Text.formula(
            spec.x().equals(Facets.SIZE) ? "slope $N^{@}$" : "slope $x^{@}$",
            Numerals.of(slope, 4));
    Entry entry =
        Entry.of(name, new Pen(GUIDE, 0.6f, GUIDE_DASHES.get(index % GUIDE_DASHES.size())));
    Predicate<Xy> positive = at -> at.x() > 0 && at.y() > 0 && Double.isFinite(at.y());
    List<Xy> best =
        traces.stream()
            .map(trace -> trace.stops().stream().map(Stop::at).filter(positive).toList())
            .filter(points -> points.size() > 1 && Double.isFinite(slope(points)))
            .min(Comparator.comparingDouble(points -> Math.abs(slope(points) - slope)))
            .orElse(List.of());
    if (best.isEmpty() || x.ruling() == Extent.Ruling.NAMES) {
      return through(List.of(), entry);
    }
    DoubleSummaryStatistics range = best.stream().mapToDouble(Xy::x).summaryStatistics();
    double end = range.getMax();
    double start = StrictMath.pow(range.getMin() / end, 0.6) * end;
    double atEnd =
        best.stream()
            .filter(at -> at.x() >= start)
            .mapToDouble(at -> at.y() * StrictMath.pow(end / at.x(), slope))
            .max()
            .orElseThrow();
    double lifted = atEnd * (y.log() ? StrictMath.pow(10, 0.07 * y.span()) : 1);
    Stream<Xy> points =
        IntStream.rangeClosed(0, GUIDE_STEPS)
            .mapToDouble(i -> end * StrictMath.pow(start / end, (double) i / GUIDE_STEPS))
            .mapToObj(at -> new Xy(at, lifted * StrictMath.pow(at / end, slope)));
    return through(points.filter(at -> y.admits(at.y())).toList(), entry);
  }

  /** From the first point to the last, on logarithmic axes. */
  private static double slope(List<Xy> points) {
    Xy first = points.get(0);
    Xy last = points.get(points.size() - 1);
    return StrictMath.log(last.y() / first.y()) / StrictMath.log(last.x() / first.x());
  }
}
