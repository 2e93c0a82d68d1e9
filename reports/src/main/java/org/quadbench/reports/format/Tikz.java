package org.quadbench.reports.format;

import static org.quadbench.reports.drawing.Numerals.length;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Segment;

/** Marks as TikZ commands. The page's top left corner is the origin. */
final class Tikz implements Mark.Canvas {
  /** Text is in the paper's typeface, and shrinks only if that is too wide for its room. */
  static final String MACROS =
      """
      \\def\\qbsize#1{\\fontsize{#1}{#1}\\selectfont}
      \\def\\qbfit#1#2{\\setbox0=\\hbox{#2}\\ifdim\\wd0>#1\\resizebox{#1}{!}{\\box0}\\else\\box0\\fi}
      """;

  private final StringBuilder out;
  private final double zoom;
  private final Set<Integer> colours = new TreeSet<>();

  Tikz(StringBuilder out, double zoom) {
    this.out = out;
    this.zoom = zoom;
  }

  /** The definitions of the colours used so far. */
  String colours() {
    return colours.stream()
        .map(rgb -> "\\definecolor{qb" + hex(rgb) + "}{HTML}{" + hex(rgb) + "}\n")
        .collect(Collectors.joining());
  }

  private static String hex(int rgb) {
    return Integer.toHexString(rgb).substring(2).toUpperCase(Locale.ROOT);
  }

  String colour(Color colour) {
    colours.add(colour.getRGB() | 0xFF000000);
    return "qb" + hex(colour.getRGB() | 0xFF000000);
  }

  String filling(Color colour) {
    return "fill="
        + colour(colour)
        + (colour.getAlpha() < 255 ? ", fill opacity=" + length(colour.getAlpha() / 255.0) : "");
  }

  String options(Pen pen) {
    String dash =
        IntStream.range(0, pen.dash().size())
            .mapToObj(i -> (i % 2 == 0 ? "on " : "off ") + bp(pen.dash().get(i)))
            .collect(Collectors.joining(" "));
    return "draw="
        + colour(pen.colour())
        + ", line width="
        + bp(pen.width())
        + (dash.isEmpty() ? ", solid" : ", dash pattern=" + dash);
  }

  String bp(double length) {
    return length(zoom * length) + "bp";
  }

  String font(double size) {
    return "font=\\qbsize{" + length(zoom * size) + "}";
  }

  String point(double x, double y) {
    return "(" + bp(x) + "," + bp(-y) + ")";
  }

  @Override
  public void fill(Mark.Fill fill) {
    path(filling(fill.colour()), fill.shape());
  }

  @Override
  public void stroke(Mark.Stroke stroke) {
    path(options(stroke.pen()), stroke.shape());
  }

  private void path(String options, Shape shape) {
    out.append("\\path[").append(options).append(']');
    for (Segment segment : Segment.of(shape)) {
      List<String> at = segment.points().stream().map(p -> point(p.getX(), p.getY())).toList();
      out.append(
          switch (segment.step()) {
            case MOVE -> " " + at.get(0);
            case LINE -> " -- " + at.get(0);
            case CUBIC -> " .. controls " + at.get(0) + " and " + at.get(1) + " .. " + at.get(2);
            case CLOSE -> " -- cycle";
          });
    }
    out.append(";\n");
  }

  @Override
  public void label(Mark.Label label) {
    String anchor =
        switch (label.anchor()) {
          case START -> "base west";
          case MIDDLE -> "base";
          case END -> "base east";
          case UPWARD -> "base, rotate=90";
        };
    out.append("\\node[inner sep=0, " + font(label.size()) + ", anchor=" + anchor + "] at ")
        .append(point(label.x(), label.y()))
        .append(" {\\qbfit{" + bp(label.room()) + "}{" + Latex.of(label.text()) + "}};\n");
  }
}
