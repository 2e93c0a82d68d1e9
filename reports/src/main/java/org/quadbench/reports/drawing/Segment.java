package org.quadbench.reports.drawing;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of an outline: a move or a line to one point, a cubic through three, or the closing line.
 */
public record Segment(Step step, List<Point2D> points) {
  /** What the pen does. */
  public enum Step {
    MOVE,
    LINE,
    CUBIC,
    CLOSE
  }

  /** The pieces of a shape without quadratic curves. */
  public static List<Segment> of(Shape shape) {
    List<Segment> segments = new ArrayList<>();
    double[] c = new double[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int type = path.currentSegment(c);
      Point2D first = new Point2D.Double(c[0], c[1]);
      segments.add(
          switch (type) {
            case PathIterator.SEG_MOVETO -> new Segment(Step.MOVE, List.of(first));
            case PathIterator.SEG_LINETO -> new Segment(Step.LINE, List.of(first));
            case PathIterator.SEG_CUBICTO ->
                new Segment(
                    Step.CUBIC,
                    List.of(first, new Point2D.Double(c[2], c[3]), new Point2D.Double(c[4], c[5])));
            case PathIterator.SEG_CLOSE -> new Segment(Step.CLOSE, List.of());
            default -> throw new IllegalArgumentException("a quadratic curve");
          });
    }
    return segments;
  }

  /** The x of point i. */
  public float x(int i) {
    return (float) points.get(i).getX();
  }

  /** The y of point i. */
  public float y(int i) {
    return (float) points.get(i).getY();
  }
}
