package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;

/**
 * What one file of a figure holds, in points before any zoom.
 *
 * @param frames the panels, in the units of the data
 * @param labels titles, labels of axes and legends, in a box of the sheet's size
 */
public record Sheet(List<Frame> frames, Drawing labels) {
  /** All of it as marks. */
  public Drawing drawing() {
    List<Mark> marks = new ArrayList<>();
    frames.forEach(frame -> marks.addAll(frame.marks()));
    marks.addAll(labels.marks());
    return new Drawing(labels.width(), labels.height(), marks);
  }
}
