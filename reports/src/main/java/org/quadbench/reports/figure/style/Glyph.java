package org.quadbench.reports.figure.style;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** The shapes of markers. Those that can be filled have about the weight of the unit disc. */
public enum Glyph {
  CIRCLE(new Ellipse2D.Double(-1, -1, 2, 2)),
  SQUARE(polygon(4, 1.25, 1.25, 45)),
  TRIANGLE(polygon(3, 1.4, 1.4, -90)),
  DIAMOND(polygon(4, 1.3, 1.3, 0)),
  TRIANGLE_DOWN(polygon(3, 1.4, 1.4, 90)),
  STAR(polygon(10, 1.55, 0.7, -90)),
  TRIANGLE_LEFT(polygon(3, 1.4, 1.4, 180)),
  TRIANGLE_RIGHT(polygon(3, 1.4, 1.4, 0)),
  DOWN_ARROW(strokes(0, -1, 0, 1, -0.7, 0.2, 0, 1, 0.7, 0.2, 0, 1)),
  UP_ARROW(strokes(0, 1, 0, -1, -0.7, -0.2, 0, -1, 0.7, -0.2, 0, -1)),
  CROSS(strokes(-1, -1, 1, 1, -1, 1, 1, -1)),
  MINUS(strokes(-1, 0, 1, 0)),
  BAR(strokes(0, -1, 0, 1)),
  /** Above its point, and so clear of a marker there. */
  CARET_UP(strokes(-0.7, -1, 0, -1.8, 0.7, -1, 0, -1.8)),
  CARET_DOWN(strokes(-0.7, 1, 0, 1.8, 0.7, 1, 0, 1.8));

  @SuppressWarnings("ImmutableEnumChecker") // only copies leave
  private final Shape unit;

  Glyph(Shape unit) {
    this.unit = unit;
  }

  /** The shape around a point, with y downwards. */
  public Shape at(double x, double y, double radius) {
    return new AffineTransform(radius, 0, 0, radius, x, y).createTransformedShape(unit);
  }

  private static Shape polygon(int corners, double even, double odd, double firstDegrees) {
    Path2D path = new Path2D.Double();
    path.moveTo(even, 0);
    for (int i = 1; i < corners; i++) {
      double radius = i % 2 == 0 ? even : odd;
      double angle = 2 * Math.PI * i / corners;
      path.lineTo(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle));
    }
    path.closePath();
    double first = Math.toRadians(firstDegrees);
    path.transform(AffineTransform.getRotateInstance(StrictMath.cos(first), StrictMath.sin(first)));
    return path;
  }

  private static Shape strokes(double... ends) {
    Path2D path = new Path2D.Double();
    for (int i = 0; i < ends.length; i += 4) {
      path.moveTo(ends[i], ends[i + 1]);
      path.lineTo(ends[i + 2], ends[i + 3]);
    }
    return path;
  }
}
