package org.quadbench.reports.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * How a line is drawn, with flat ends and round joins.
 *
 * @param dash lengths on and off in turn; empty for a solid line
 */
public record Pen(Color colour, float width, List<Float> dash) {
  /** A solid line. */
  public static Pen solid(Color colour, float width) {
    return new Pen(colour, width, List.of());
  }

  /** The pen of a Java 2D stroke. */
  public static Pen of(Color colour, BasicStroke stroke) {
    List<Float> dash = new ArrayList<>();
    for (float length : Objects.requireNonNullElse(stroke.getDashArray(), new float[0])) {
      dash.add(length);
    }
    return new Pen(colour, stroke.getLineWidth(), dash);
  }

  /** The dash as an array. */
  public float[] dashArray() {
    float[] lengths = new float[dash.size()];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = dash.get(i);
    }
    return lengths;
  }

  /** The pen as a Java 2D stroke. */
  public BasicStroke stroke() {
    return new BasicStroke(
        width,
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        1,
        dash.isEmpty() ? null : dashArray(),
        0);
  }
}
