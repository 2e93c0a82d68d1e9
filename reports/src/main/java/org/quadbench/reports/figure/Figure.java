package org.quadbench.reports.figure;

import java.util.List;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.layout.Sheet;

/**
 * A figure as it is printed, which is all that formats know of it.
 *
 * @param caption empty for a legend in a file of its own
 * @param drawing the whole sheet as marks
 * @param zoom the factor by which its files enlarge all of it
 */
public record Figure(String name, Text caption, Sheet sheet, Drawing drawing, double zoom) {
  /** The panels. */
  public List<Frame> frames() {
    return sheet.frames();
  }
}
