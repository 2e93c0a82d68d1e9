package org.quadbench.reports.format;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quadbench.numerics.Decimal;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.layout.Scale;
import org.quadbench.reports.figure.layout.Sheet;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Layer.Xy;

/**
 * A figure as a tikzpicture with an axis of pgfplots for each panel, holding the data themselves.
 */
public final class Pgfplots {
  private static final int POINTS_PER_LINE = 6;

  /**
   * TeX's lengths end at 16,384 pt, and pgfplots measures a logarithmic axis from the value 1, with
   * about five digits. This is the farthest that we let an axis be from there, or from 0, in
   * points.
   */
  private static final double FARTHEST = 5000;

  private final StringBuilder out = new StringBuilder();
  private final double zoom;
  private final Tikz tikz;

  private Pgfplots(double zoom) {
    this.zoom = zoom;
    tikz = new Tikz(out, zoom);
  }

  /** The file, for {@code \input}. */
  public static byte[] of(Figure figure) {
    return new Pgfplots(figure.zoom()).picture(figure.sheet()).getBytes(StandardCharsets.UTF_8);
  }

  private String picture(Sheet sheet) {
    Drawing labels = sheet.labels();
    // A hair narrower than the figure, or TeX's rounding would overfill a line of that width.
    out.append("\\useasboundingbox " + tikz.point(0.01, 0) + " rectangle ");
    out.append(tikz.point(labels.width() - 0.01, labels.height()) + ";\n");
    out.append(
        """
        \\pgfplotsset{compat=1.12, qb/.style={scale only axis, anchor=north west, clip=false,
          unbounded coords=jump, scaled ticks=false, tick align=inside, tick pos=left, grid=major,
        """);
    option("major tick length", tikz.bp(Frame.TICK));
    option("minor tick length", tikz.bp(Frame.MINOR_TICK));
    option("grid style", tikz.options(Frame.GRID));
    option("axis line style", tikz.options(Frame.OUTLINE));
    option("tick style", tikz.options(Frame.OUTLINE));
    option(
        "tick label style",
        tikz.font(Scale.LABELS.size()) + ", inner sep=" + tikz.bp(Frame.TICK_GAP));
    out.append("}}\n");
    sheet.frames().forEach(this::axis);
    tikz.paint(labels.marks());
    return "% Needs \\usepackage{pgfplots}, and \\pgfplotsset{compat=1.12} or later.\n"
        + ("\\begin{tikzpicture}[line join=round]\n" + Tikz.MACROS + tikz.definitions())
        + (out + "\\end{tikzpicture}%\n");
  }

  private void option(String key, String value) {
    out.append("  " + key + "={" + value + "},\n");
  }

  /** Whether an axis is so narrow that its values must be given as distances along it. */
  private boolean narrow(Scale axis) {
    double low = axis.log() ? StrictMath.log(axis.low()) : axis.low();
    double high = axis.log() ? StrictMath.log(axis.high()) : axis.high();
    double far = Math.max(Math.max(-low, high), axis.log() ? 1 : 0);
    return far / (high - low) * zoom * axis.length() > FARTHEST;
  }

  private String coordinate(Scale axis, double value, int digits) {
    return Double.isNaN(value)
        ? "nan"
        : narrow(axis) ? Numerals.length(axis.distance(value)) : Decimal.of(value, digits);
  }

  private void axis(Frame frame) {
    if (narrow(frame.x()) || narrow(frame.y())) {
      out.append(
          "% An axis is too narrow for TeX's arithmetic. Its coordinates are distances along it.\n");
    }
    out.append(frame.ruled() ? "\\begin{axis}[qb,\n" : "\\begin{axis}[qb, hide axis,\n");
    option("at", tikz.point(frame.left(), frame.top()));
    option("width", tikz.bp(frame.x().length()));
    option("height", tikz.bp(frame.y().length()));
    scale("x", frame.x(), true);
    scale("y", frame.y(), frame.numbered());
    out.append("]\n");
    frame.layers().forEach(layer -> plot(frame, options(layer), layer.points()));
    if (frame.layers().isEmpty()) {
      // An axis without any plot ignores its limits.
      plot(frame, "draw=none", List.of(new Xy(frame.x().high(), frame.y().high())));
    }
    out.append("\\end{axis}\n");
  }

  private void scale(String name, Scale axis, boolean numbered) {
    Function<Double, String> place = value -> coordinate(axis, value, 9);
    option(name + "mode", axis.log() && !narrow(axis) ? "log" : "normal");
    option(name + "min", place.apply(axis.low()));
    option(name + "max", place.apply(axis.high()));
    option(
        name + "tick",
        axis.ticks().isEmpty() ? "\\empty" : list(axis.ticks(), place.compose(Scale.Tick::value)));
    option("minor " + name + "tick", list(axis.minor(), place));
    Function<Scale.Tick, String> label =
        tick -> label(tick, name.equals("y") ? axis.labelWidth() + 1 : tick.width() + 2);
    option(name + "ticklabels", numbered ? list(axis.ticks(), label) : ",,");
  }

  private String label(Scale.Tick tick, double room) {
    List<String> lines = tick.lines().stream().map(line -> tikz.fitted(line, room)).toList();
    return lines.size() == 1
        ? "{" + lines.get(0) + "}"
        : "{\\shortstack{" + String.join("\\\\", lines) + "}}";
  }

  private static <T> String list(List<T> values, Function<T, String> source) {
    return values.stream().map(source).collect(Collectors.joining(","));
  }

  private String options(Layer layer) {
    if (layer instanceof Layer.Band band) {
      return "draw=none, " + tikz.filling(band.colour());
    }
    return layer instanceof Layer.Line line
        ? tikz.options(line.pen())
        : "only marks, " + tikz.options(((Layer.Scatter) layer).symbol());
  }

  private void plot(Frame frame, String options, List<Xy> points) {
    out.append("\\addplot[" + options + "] coordinates {");
    for (int i = 0; i < points.size(); i++) {
      out.append(i % POINTS_PER_LINE == 0 ? "\n  (" : " (");
      out.append(coordinate(frame.x(), points.get(i).x(), 7)).append(',');
      out.append(coordinate(frame.y(), points.get(i).y(), 7)).append(')');
    }
    out.append("};\n");
  }
}
