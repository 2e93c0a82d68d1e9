package org.quadbench.reports.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import org.quadbench.numerics.Decimal;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Segment;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.layout.Scale;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.style.Glyph;
import org.quadbench.reports.figure.style.Symbol;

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
  private final Set<Glyph> glyphs = new TreeSet<>();

  private Pgfplots(double zoom) {
    this.zoom = zoom;
    tikz = new Tikz(out, zoom);
  }

  /** The file, for {@code \input}. */
  public static byte[] of(Figure figure) throws IOException {
    Pgfplots source = new Pgfplots(figure.drawing().zoom());
    source.style();
    figure.frames().forEach(source::axis);
    source.tikz.paint(figure.furniture());
    String file =
        "% Needs \\usepackage{pgfplots}, and \\pgfplotsset{compat=1.12} or later.\n\\begin{tikzpicture}[line join=round]\n"
            + Tikz.MACROS
            + source.tikz.colours()
            + source.glyphs.stream().map(Pgfplots::declare).collect(Collectors.joining())
            // A hair narrower than the figure, or TeX's rounding would overfill a line of that
            // width.

            + "\\useasboundingbox "
            + source.tikz.point(0.01, 0)
            + " rectangle "
            + source.tikz.point(figure.drawing().width() - 0.01, figure.drawing().height())
            + ";\n"
            + source.out
            + "\\end{tikzpicture}%\n";
    return file.getBytes(StandardCharsets.UTF_8);
  }

  private void style() {
    out.append(
            "\\pgfplotsset{compat=1.12, qb/.style={scale only axis, anchor=north west, clip=false,\n")
        .append(
            "  unbounded coords=jump, scaled ticks=false, tick align=inside, tick pos=left, grid=major,\n")
        .append(
            "  major tick length="
                + tikz.bp(Frame.TICK)
                + ", minor tick length="
                + tikz.bp(Frame.MINOR_TICK)
                + ",\n")
        .append("  grid style={" + tikz.options(Frame.GRID) + "},\n")
        .append("  axis line style={" + tikz.options(Frame.OUTLINE) + "},\n")
        .append("  tick style={" + tikz.options(Frame.OUTLINE) + "},\n")
        .append(
            "  tick label style={"
                + tikz.font(Scale.SIZE)
                + ", inner sep="
                + tikz.bp(Frame.TICK_GAP)
                + "}}}\n");
  }

  /** Whether an axis is so narrow that its values must be given as distances along it. */
  private boolean narrow(Scale axis) {
    DoubleUnaryOperator even = value -> axis.log() ? StrictMath.log(value) : value;
    double low = even.applyAsDouble(axis.low());
    double high = even.applyAsDouble(axis.high());
    double far = Math.max(Math.max(-low, high), axis.log() ? 1 : 0);
    return far / (high - low) * zoom * axis.length() > FARTHEST;
  }

  private DoubleFunction<String> coordinate(Scale axis, int digits) {
    boolean narrow = narrow(axis);
    return value ->
        Double.isNaN(value)
            ? "nan"
            : narrow ? Numerals.length(axis.distance(value)) : Decimal.of(value, digits);
  }

  private void axis(Frame frame) {
    DoubleFunction<String> x = coordinate(frame.x(), 7);
    DoubleFunction<String> y = coordinate(frame.y(), 7);
    if (narrow(frame.x()) || narrow(frame.y())) {
      out.append(
          "% An axis is too narrow for TeX's arithmetic. Its coordinates are distances along it.\n");
    }
    out.append(
            "\\begin{axis}[qb, "
                + (frame.ruled() ? "" : "hide axis, ")
                + "at={"
                + tikz.point(frame.left(), frame.top())
                + "}, ")
        .append(
            "width="
                + tikz.bp(frame.x().length())
                + ", height="
                + tikz.bp(frame.y().length())
                + ",\n")
        .append(
            options("x", frame.x(), true)
                + ",\n"
                + options("y", frame.y(), frame.numbered())
                + "]\n");
    frame.layers().forEach(layer -> plot(layer, x, y));
    if (frame.layers().isEmpty()) {
      // An axis without any plot ignores its limits.
      out.append(
          "\\addplot[draw=none] coordinates {("
              + x.apply(frame.x().high())
              + ","
              + y.apply(frame.y().high())
              + ")};\n");
    }
    out.append("\\end{axis}\n");
  }

  private String options(String name, Scale axis, boolean numbered) {
    DoubleFunction<String> place = coordinate(axis, 9);
    String labels =
        axis.ticks().stream()
            .map(tick -> label(tick, name.equals("y") ? axis.labelWidth() + 1 : tick.width() + 2))
            .collect(Collectors.joining(","));
    return String.join(
        ", ",
        "  " + name + "mode=" + (axis.log() && !narrow(axis) ? "log" : "normal"),
        name + "min=" + place.apply(axis.low()),
        name + "max=" + place.apply(axis.high()),
        name + "tick=" + list(axis.ticks().stream().map(Scale.Tick::value).toList(), place),
        "minor " + name + "tick=" + (axis.minor().isEmpty() ? "{}" : list(axis.minor(), place)),
        "\n  " + name + "ticklabels={" + (numbered ? labels : ",,") + "}");
  }

  private String label(Scale.Tick tick, double room) {
    List<String> lines =
        tick.lines().stream()
            .map(line -> "\\qbfit{" + tikz.bp(room) + "}{" + Latex.of(line) + "}")
            .toList();
    return lines.size() == 1
        ? "{" + lines.get(0) + "}"
        : "{\\shortstack{" + String.join("\\\\", lines) + "}}";
  }

  private static String list(List<Double> values, DoubleFunction<String> place) {
    return values.isEmpty()
        ? "\\empty"
        : values.stream().map(place::apply).collect(Collectors.joining(",", "{", "}"));
  }

  private void plot(Layer layer, DoubleFunction<String> x, DoubleFunction<String> y) {
    out.append("\\addplot[");
    if (layer instanceof Layer.Band band) {
      out.append("draw=none, ").append(tikz.filling(band.colour()));
    } else if (layer instanceof Layer.Line line) {
      out.append(tikz.options(line.pen()));
    } else {
      Symbol symbol = ((Layer.Scatter) layer).symbol();
      glyphs.add(symbol.glyph());
      out.append(
              "only marks, mark=qb"
                  + symbol.glyph().name().replace("_", "")
                  + (symbol.inside().isPresent() ? "*" : ""))
          .append(", mark size=" + tikz.bp(symbol.radius()) + ", " + tikz.options(symbol.pen()))
          .append(symbol.inside().map(colour -> ", " + tikz.filling(colour)).orElse(""));
    }
    out.append("] coordinates {");
    List<Layer.Xy> points = layer.points();
    for (int i = 0; i < points.size(); i++) {
      out.append(i % POINTS_PER_LINE == 0 ? "\n  (" : " (")
          .append(x.apply(points.get(i).x()))
          .append(',')
          .append(y.apply(points.get(i).y()))
          .append(')');
    }
    out.append("};\n");
  }

  /** The marks NAME, outlined, and NAME*, filled as well. */
  private static String declare(Glyph glyph) {
    StringBuilder path = new StringBuilder();
    for (Segment segment : Segment.of(glyph.at(0, 0, 1))) {
      path.append(
          switch (segment.step()) {
            case MOVE -> "\\pgfpathmoveto";
            case LINE -> "\\pgfpathlineto";
            case CUBIC -> "\\pgfpathcurveto";
            case CLOSE -> "\\pgfpathclose";
          });
      for (int i = 0; i < segment.points().size(); i++) {
        path.append(
            "{\\pgfqpoint{"
                + Numerals.length(segment.x(i))
                + "\\pgfplotmarksize}{"
                + Numerals.length(-segment.y(i))
                + "\\pgfplotmarksize}}");
      }
    }
    String name = "\\pgfdeclareplotmark{qb" + glyph.name().replace("_", "");
    return name
        + "}{"
        + path
        + "\\pgfusepathqstroke}\n"
        + name
        + "*}{"
        + path
        + "\\pgfusepathqfillstroke}\n";
  }
}
