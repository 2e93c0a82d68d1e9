package org.quadbench.reports.drawing;

import java.io.IOException;
import java.util.List;

/** Marks in the order of painting, within a size in points. */
public record Drawing(double width, double height, List<Mark> marks) {
  /** Puts every mark on a canvas. */
  public void paintOn(Mark.Canvas canvas) throws IOException {
    for (Mark mark : marks) {
      mark.paintOn(canvas);
    }
  }
}
