package org.quadbench.reports.figure;

import java.util.List;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Frame;

/**
 * A figure as it is printed, which is all that formats know of it.
 *
 * @param caption empty for a legend in a file of its own
 * @param frames the panels, in the units of the data
 * @param furniture titles, labels of axes and legends
 * @param drawing the frames and the furniture as marks
 */
public record Figure(
    String name, Text caption, List<Frame> frames, List<Mark> furniture, Drawing drawing) {
  /** The path of its file with this extension. */
  public String path(String extension) {
    return "figures/" + name + "." + extension;
  }
}
