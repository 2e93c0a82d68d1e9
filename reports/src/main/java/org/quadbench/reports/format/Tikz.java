package org.quadbench.reports.format;

import static com.google.common.base.Strings.lenientFormat;
import static org.quadbench.reports.drawing.Numerals.length;

import java.awt.Color;
import java.awt.Shape;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.style.Symbol;

/** Marks as TikZ commands. The page's top left corner is the origin. */
final class Tikz implements Mark.Canvas<RuntimeException> {
  /** Text is in the paper's typeface, and shrinks only if that is too wide for its room. */
  static final String MACROS =
      """
      \\def\\qbsize#1{\\fontsize{#1}{#1}\\selectfont}
      \\def\\qbfit#1#2{\\setbox0=\\hbox{#2}\\ifdim\\wd0>#1\\resizebox{#1}{!}{\\box0}\\else\\box0\\fi}
      """;

  private static final PathSyntax PATH =
      new PathSyntax(" ", " -- ", List.of(" .. controls ", " and ", " .. "), " -- cycle");

  private static final PathSyntax MARK =
      new PathSyntax(
          "\\pgfpathmoveto",
          "\\pgfpathlineto",
          List.of("\\pgfpathcurveto", "", ""),
          "\\pgfpathclose");

  private final StringBuilder out;
  private final double zoom;
  private final Set<String> definitions = new TreeSet<>();

  Tikz(StringBuilder out, double zoom) {
    this.out = out;
    this.zoom = zoom;
  }

  /** The definitions of the colours and plot marks that are used so far. */
  String definitions() {
    return String.join("", definitions);
  }

  private String colour(Color colour) {
    String hex = HexFormat.of().withUpperCase().toHexDigits(colour.getRGB()).substring(2);
    definitions.add("\\definecolor{qb" + hex + "}{HTML}{" + hex + "}\n");
    return "qb" + hex;
  }

  /** The options for a symbol, which is drawn as a plot mark of our own. */
  String options(Symbol symbol) {
    boolean filled = symbol.inside().isPresent();
    String name = "qb" + symbol.glyph().name().replace("_", "") + (filled ? "*" : "");
    String point = "{\\pgfqpoint{%s\\pgfplotmarksize}{%s\\pgfplotmarksize}}";
    String path =
        MARK.of(symbol.glyph().at(0, 0, 1), (x, y) -> lenientFormat(point, length(x), length(-y)));
    String paint = filled ? "\\pgfusepathqfillstroke" : "\\pgfusepathqstroke";
    definitions.add("\\pgfdeclareplotmark{" + name + "}{" + path + paint + "}\n");
    String inside = symbol.inside().map(colour -> ", " + filling(colour)).orElse("");
    String size = "mark size=" + bp(symbol.radius());
    return String.join(", ", "mark=" + name, size, options(symbol.pen())) + inside;
  }

  String filling(Color colour) {
    double opacity = colour.getAlpha() / 255.0;
    return "fill=" + colour(colour) + (opacity < 1 ? ", fill opacity=" + length(opacity) : "");
  }

  String options(Pen pen) {
    StringBuilder options =
        new StringBuilder("draw=" + colour(pen.colour()) + ", line width=" + bp(pen.width()));
    options.append(pen.dash().isEmpty() ? ", solid" : ", dash pattern=");
    for (int i = 0; i < pen.dash().size(); i++) {
      options.append(i % 2 == 0 ? " on " : " off ").append(bp(pen.dash().get(i)));
    }
    return options.toString();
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
    out.append("\\path[" + options + "]" + PATH.of(shape, this::point) + ";\n");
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
        .append(" {" + fitted(label.text(), label.room()) + "};\n");
  }

  String fitted(Text text, double room) {
    return "\\qbfit{" + bp(room) + "}{" + Latex.of(text) + "}";
  }
}
