package org.quadbench.reports.format;

import static org.quadbench.reports.drawing.Numerals.length;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Segment;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.drawing.Typeface;

/** A drawing as SVG. Its text is real, in typefaces that have the widths of Liberation Sans. */
public final class Svg implements Mark.Canvas {
  private final StringBuilder out = new StringBuilder();

  private Svg() {}

  /** The file. */
  public static byte[] of(Drawing drawing) throws IOException {
    String size =
        "width=\""
            + length(drawing.zoom() * drawing.width())
            + "pt\" height=\""
            + length(drawing.zoom() * drawing.height())
            + "pt\"";
    String file =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            + start(
                drawing.width(), drawing.height(), "xmlns=\"http://www.w3.org/2000/svg\" " + size)
            + "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
            + elements(drawing.marks())
            + "</svg>\n";
    return file.getBytes(StandardCharsets.UTF_8);
  }

  /** The opening tag of a picture of this size, with further attributes. */
  public static String start(double width, double height, String attributes) {
    return "<svg "
        + attributes
        + " viewBox=\"0 0 "
        + length(width)
        + " "
        + length(height)
        + "\" font-family=\"'Liberation Sans', Arial, Helvetica, sans-serif\" stroke-linejoin=\"round\">\n";
  }

  /** An element for each mark. */
  public static String elements(List<Mark> marks) throws IOException {
    Svg svg = new Svg();
    svg.paint(marks);
    return svg.out.toString();
  }

  @Override
  public void fill(Mark.Fill fill) {
    path(fill.shape()).set("fill", "#" + hex(fill.colour()));
    if (fill.colour().getAlpha() < 255) {
      set("fill-opacity", length(fill.colour().getAlpha() / 255.0));
    }
    out.append("/>\n");
  }

  @Override
  public void stroke(Mark.Stroke stroke) {
    Pen pen = stroke.pen();
    path(stroke.shape())
        .set("fill", "none")
        .set("stroke", "#" + hex(pen.colour()))
        .set("stroke-width", length(pen.width()));
    if (!pen.dash().isEmpty()) {
      set(
          "stroke-dasharray",
          pen.dash().stream().map(part -> length(part)).collect(Collectors.joining(" ")));
    }
    out.append("/>\n");
  }

  @Override
  public void label(Mark.Label label) {
    out.append("<text");
    String turn = label.anchor() == Mark.Anchor.UPWARD ? " rotate(-90)" : "";
    set("transform", "translate(" + length(label.x()) + " " + length(label.y()) + ")" + turn);
    set("font-size", length(label.size()));
    set(
        "text-anchor",
        switch (label.anchor()) {
          case START -> "start";
          case MIDDLE, UPWARD -> "middle";
          case END -> "end";
        });
    String typed = label.text().toString();
    if (label.anchor() == Mark.Anchor.START && Typeface.SANS.printable(typed).equals(typed)) {
      // Keeps the columns of a legend apart where a viewer falls back on a wider typeface.
      set("textLength", length(label.text().width(label.size())));
      set("lengthAdjust", "spacingAndGlyphs");
    }
    out.append(" xml:space=\"preserve\">");
    double rise = 0;
    for (Text.Run run : label.text().runs()) {
      out.append("<tspan");
      if (run.rise(label.size()) != rise) {
        set("dy", length(rise - run.rise(label.size())));
        rise = run.rise(label.size());
      }
      if (run.level() != 0) {
        set("font-size", length(run.size(label.size())));
      }
      if (run.face() == Text.Face.ITALIC) {
        set("font-style", "italic");
      }
      out.append('>')
          .append(run.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
          .append("</tspan>");
    }
    out.append("</text>\n");
  }

  private Svg set(String attribute, String value) {
    out.append(' ').append(attribute).append("=\"").append(value).append('"');
    return this;
  }

  private Svg path(Shape shape) {
    out.append("<path d=\"");
    for (Segment segment : Segment.of(shape)) {
      out.append(
          switch (segment.step()) {
            case MOVE -> 'M';
            case LINE -> 'L';
            case CUBIC -> 'C';
            case CLOSE -> 'Z';
          });
      for (int i = 0; i < segment.points().size(); i++) {
        out.append(i > 0 ? " " : "")
            .append(length(segment.x(i)))
            .append(' ')
            .append(length(segment.y(i)));
      }
    }
    out.append('"');
    return this;
  }

  private static String hex(Color colour) {
    return Integer.toHexString(colour.getRGB() | 0xFF000000).substring(2);
  }
}
