package org.quadbench.reports.drawing;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.Size2D;

/** Marks in the order of painting, within a box whose top left corner is the origin. */
public record Drawing(double width, double height, List<Mark> marks) {
  public static final Drawing EMPTY = new Drawing(0, 0, List.of());

  /** The parts side by side, level at the top. Those without a width get no gap. */
  public static Drawing row(List<Drawing> parts, double gap) {
    List<Mark> marks = new ArrayList<>();
    double width = 0;
    for (Drawing part : parts) {
      width += width > 0 && part.width > 0 ? gap : 0;
      marks.addAll(part.at(RectangleAnchor.TOP_LEFT, width, 0));
      width += part.width;
    }
    return new Drawing(width, parts.stream().mapToDouble(Drawing::height).max().orElse(0), marks);
  }

  /** The parts one under another, flush left or centred. Those without a height get no gap. */
  public static Drawing column(List<Drawing> parts, double gap, boolean centred) {
    double width = parts.stream().mapToDouble(Drawing::width).max().orElse(0);
    List<Mark> marks = new ArrayList<>();
    double height = 0;
    for (Drawing part : parts) {
      height += height > 0 && part.height > 0 ? gap : 0;
      marks.addAll(part.at(RectangleAnchor.TOP, (centred ? width : part.width) / 2, height));
      height += part.height;
    }
    return new Drawing(width, height, marks);
  }

  /** Its box, when the corner or the middle of a side is put at a point. */
  public Rectangle2D box(RectangleAnchor anchor, double x, double y) {
    return RectangleAnchor.createRectangle(new Size2D(width, height), x, y, anchor);
  }

  /** Its marks in that place. */
  public List<Mark> at(RectangleAnchor anchor, double x, double y) {
    Rectangle2D box = box(anchor, x, y);
    return marks.stream().map(mark -> mark.moved(box.getX(), box.getY())).toList();
  }
}
