package org.quadbench.reports.figure;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.quadbench.reports.drawing.Pen;

/** Something in a panel, in the units of its axes. */
public sealed interface Layer {
  /** Its points. */
  List<Xy> points();

  /** A point. */
  record Xy(double x, double y) {}

  /** The area between two lines with the same x. */
  record Band(List<Xy> low, List<Xy> high, Color colour) implements Layer {
    /** Once around. */
    @Override
    public List<Xy> points() {
      List<Xy> around = new ArrayList<>(high);
      Collections.reverse(around);
      around.addAll(0, low);
      return around;
    }
  }

  /** A line, which breaks where y is NaN. */
  record Line(List<Xy> points, Pen pen) implements Layer {}

  /** One symbol at each point. */
  record Scatter(List<Xy> points, Symbol symbol) implements Layer {}
}
