package org.quadbench.reports.drawing;

import com.google.common.primitives.Floats;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;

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

  /** The pen as a Java 2D stroke. */
  public BasicStroke stroke() {
    float[] pattern = dash.isEmpty() ? null : Floats.toArray(dash);
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
  }
}
