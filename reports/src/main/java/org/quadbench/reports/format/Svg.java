package org.quadbench.reports.format;

import static com.google.common.base.Strings.lenientFormat;
import static org.quadbench.reports.drawing.Numerals.length;

import com.google.common.collect.Lists;
import com.google.common.xml.XmlEscapers;
import java.awt.Color;
import java.awt.Shape;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.jfree.chart.ui.RectangleAnchor;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.drawing.Typeface;
import org.quadbench.reports.figure.Figure;

/** A drawing as SVG. Its text is real, in typefaces that have the widths of Liberation Sans. */
public final class Svg implements Mark.Canvas<RuntimeException> {
  private static final PathSyntax PATH = new PathSyntax("M", "L", List.of("C", " ", " "), "Z");

  private final StringBuilder out = new StringBuilder();
  private final Function<Text, String> groups;

  private Svg(Function<Text, String> groups) {
    this.groups = groups;
  }

  /** The file. */
  public static byte[] of(Figure figure) {
    Drawing drawing = figure.drawing();
    String attributes =
        lenientFormat(
            "xmlns=\"http://www.w3.org/2000/svg\" width=\"%spt\" height=\"%spt\"",
            length(figure.zoom() * drawing.width()), length(figure.zoom() * drawing.height()));
    Mark paper = new Mark.Fill(drawing.box(RectangleAnchor.TOP_LEFT, 0, 0), Color.WHITE);
    List<Mark> marks = List.of(paper, new Mark.Group(Text.EMPTY, drawing.marks()));
    String svg =
        element(new Drawing(drawing.width(), drawing.height(), marks), attributes, series -> "");
    return ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + svg + "\n")
        .getBytes(StandardCharsets.UTF_8);
  }

  /**
   * The element svg with further attributes, and with those that {@code groups} gives for each
   * series.
   */
  public static String element(Drawing drawing, String attributes, Function<Text, String> groups) {
    Svg svg = new Svg(groups);
    svg.out.append("<svg " + attributes);
    svg.set("viewBox", "0 0 " + length(drawing.width()) + " " + length(drawing.height()));
    svg.set("font-family", "'Liberation Sans', Arial, Helvetica, sans-serif");
    svg.out.append(" stroke-linejoin=\"round\">\n");
    svg.paint(drawing.marks());
    return svg.out + "</svg>";
  }

  @Override
  public void group(Mark.Group group) {
    out.append("<g" + (group.series().isEmpty() ? "" : groups.apply(group.series())) + ">");
    paint(group.marks());
    out.append("</g>\n");
  }

  @Override
  public void fill(Mark.Fill fill) {
    path(fill.shape(), "fill", fill.colour());
    if (fill.colour().getAlpha() < 255) {
      set("fill-opacity", length(fill.colour().getAlpha() / 255.0));
    }
    out.append("/>\n");
  }

  @Override
  public void stroke(Mark.Stroke stroke) {
    Pen pen = stroke.pen();
    path(stroke.shape(), "stroke", pen.colour());
    set("stroke-width", length(pen.width()));
    if (!pen.dash().isEmpty()) {
      set("stroke-dasharray", String.join(" ", Lists.transform(pen.dash(), part -> length(part))));
    }
    out.append(" fill=\"none\"/>\n");
  }

  @Override
  public void label(Mark.Label label) {
    double size = label.size();
    Anchor anchor = label.anchor();
    out.append("<text");
    String turn = anchor == Anchor.UPWARD ? " rotate(-90)" : "";
    set("transform", "translate(" + length(label.x()) + " " + length(label.y()) + ")" + turn);
    set("font-size", length(size));
    set("text-anchor", anchor == Anchor.START ? "start" : anchor == Anchor.END ? "end" : "middle");
    String typed = label.text().toString();
    if (anchor == Anchor.START && Typeface.printable(typed).equals(typed)) {
      // Keeps the columns of a legend apart where a viewer falls back on a wider typeface.
      set("textLength", length(label.text().width(size)));
      set("lengthAdjust", "spacingAndGlyphs");
    }
    out.append(" xml:space=\"preserve\">");
    double rise = 0;
    for (Text.Run run : label.text().runs()) {
      out.append("<tspan");
      if (run.level() != 0 || rise != 0) {
        set("dy", length(rise - run.rise(size)));
        set("font-size", length(run.size(size)));
        rise = run.rise(size);
      }
      out.append(run.face() == Text.Face.ITALIC ? " font-style=\"italic\">" : ">");
      out.append(XmlEscapers.xmlContentEscaper().escape(run.text())).append("</tspan>");
    }
    out.append("</text>\n");
  }

  private void set(String attribute, String value) {
    out.append(' ').append(attribute).append("=\"").append(value).append('"');
  }

  private void path(Shape shape, String painted, Color colour) {
    out.append("<path");
    set("d", PATH.of(shape, (x, y) -> length(x) + " " + length(y)));
    set(painted, "#" + HexFormat.of().toHexDigits(colour.getRGB()).substring(2));
  }
}
