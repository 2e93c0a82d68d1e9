package org.quadbench.reports.format;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.List;

/**
 * How a language writes an outline: the words before the point of a move and of a line, those
 * before the three points of a cubic, and the word that closes it.
 */
record PathSyntax(String move, String line, List<String> cubic, String close) {
  /** How it writes a point. */
  interface Point {
    String of(double x, double y);
  }

  /** The source of a shape without quadratic curves. */
  String of(Shape shape, Point point) {
    StringBuilder source = new StringBuilder();
    double[] c = new double[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      switch (path.currentSegment(c)) {
        case PathIterator.SEG_MOVETO -> source.append(move).append(point.of(c[0], c[1]));
        case PathIterator.SEG_LINETO -> source.append(line).append(point.of(c[0], c[1]));
        case PathIterator.SEG_CLOSE -> source.append(close);
        default -> {
          for (int i = 0; i < 3; i++) {
            source.append(cubic.get(i)).append(point.of(c[2 * i], c[2 * i + 1]));
          }
        }
      }
    }
    return source.toString();
  }
}
