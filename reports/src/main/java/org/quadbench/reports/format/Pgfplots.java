package org.quadbench.reports.format;

import static org.quadbench.reports.format.Tikz.bp;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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

  private final StringBuilder out = new StringBuilder();
  private final Tikz tikz = new Tikz(out);
  private final Set<Glyph> glyphs = new TreeSet<>();

  private Pgfplots() {}

  /** The file, for {@code \input}. */
  public static byte[] of(Figure figure) throws IOException {
    Pgfplots source = new Pgfplots();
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
            + Tikz.point(0.01, 0)
            + " rectangle "
            + Tikz.point(figure.drawing().width() - 0.01, figure.drawing().height())
            + ";\n"
            + source.out
            + "\\end{tikzpicture}%\n";
    return file.getBytes(StandardCharsets.US_ASCII);
  }

  private void style() {
    out.append(
            "\\pgfplotsset{compat=1.12, qb/.style={scale only axis, anchor=north west, clip=false,\n")
        .append(
            "  unbounded coords=jump, scaled ticks=false, tick align=inside, tick pos=left, grid=major,\n")
        .append(
            "  major tick length="
                + bp(Frame.TICK)
                + ", minor tick length="
                + bp(Frame.MINOR_TICK)
                + ",\n")
        .append("  grid style={" + tikz.options(Frame.GRID) + "},\n")
        .append("  axis line style={" + tikz.options(Frame.OUTLINE) + "},\n")
        .append("  tick style={" + tikz.options(Frame.OUTLINE) + "},\n")
        .append(
            "  tick label style={font=\\qbsize{"
                + Numerals.length(Scale.SIZE)
                + "}, inner sep="
                + bp(Frame.TICK_GAP)
                + "}}}\n");
  }

  private void axis(Frame frame) {
    out.append("\\begin{axis}[qb, at={" + Tikz.point(frame.left(), frame.top()) + "}, ")
        .append("width=" + bp(frame.x().length()) + ", height=" + bp(frame.y().length()) + ",\n")
        .append(
            options("x", frame.x(), true)
                + ",\n"
                + options("y", frame.y(), frame.numbered())
                + "]\n");
    frame.layers().forEach(this::plot);
    if (frame.layers().isEmpty()) {
      // An axis without any plot ignores its limits.
      out.append(
          "\\addplot[draw=none] coordinates {("
              + number(frame.x().high())
              + ","
              + number(frame.y().high())
              + ")};\n");
    }
    out.append("\\end{axis}\n");
  }

  private static String options(String name, Scale axis, boolean numbered) {
    String labels =
        axis.ticks().stream()
            .map(tick -> label(tick, name.equals("y") ? axis.labelWidth() + 1 : tick.width() + 2))
            .collect(Collectors.joining(","));
    return String.join(
        ", ",
        "  " + name + "mode=" + (axis.log() ? "log" : "normal"),
        name + "min=" + Decimal.of(axis.low(), 9),
        name + "max=" + Decimal.of(axis.high(), 9),
        name + "tick=" + list(axis.ticks().stream().map(Scale.Tick::value).toList()),
        "minor " + name + "tick=" + (axis.minor().isEmpty() ? "{}" : list(axis.minor())),
        "\n  " + name + "ticklabels={" + (numbered ? labels : ",,") + "}");
  }

  private static String label(Scale.Tick tick, double room) {
    List<String> lines =
        tick.lines().stream()
            .map(line -> "\\qbfit{" + bp(room) + "}{" + Latex.of(line) + "}")
            .toList();
    return lines.size() == 1
        ? "{" + lines.get(0) + "}"
        : "{\\shortstack{" + String.join("\\\\", lines) + "}}";
  }

  private static String list(List<Double> values) {
    return values.isEmpty()
        ? "\\empty"
        : values.stream()
            .map(value -> Decimal.of(value, 9))
            .collect(Collectors.joining(",", "{", "}"));
  }

  private void plot(Layer layer) {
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
          .append(", mark size=" + bp(symbol.radius()) + ", " + tikz.options(symbol.pen()))
          .append(symbol.inside().map(colour -> ", " + tikz.filling(colour)).orElse(""));
    }
    out.append("] coordinates {");
    List<Layer.Xy> points = layer.points();
    for (int i = 0; i < points.size(); i++) {
      out.append(i % POINTS_PER_LINE == 0 ? "\n  (" : " (")
          .append(number(points.get(i).x()))
          .append(',')
          .append(number(points.get(i).y()))
          .append(')');
    }
    out.append("};\n");
  }

  private static String number(double value) {
    return Double.isNaN(value) ? "nan" : Decimal.of(value, 7);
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
