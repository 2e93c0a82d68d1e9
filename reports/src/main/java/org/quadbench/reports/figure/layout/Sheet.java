package org.quadbench.reports.figure.layout;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;

/**
 * What one file of a figure holds, in points before any zoom.
 *
 * @param frames the panels, in the units of the data
 * @param furniture titles, labels of axes and legends
 */
public record Sheet(double width, double height, List<Frame> frames, List<Mark> furniture) {
  /** All of it as marks. */
  public Drawing drawing(double zoom) {
    return new Drawing(
        width,
        height,
        Stream.concat(frames.stream().flatMap(frame -> frame.marks().stream()), furniture.stream())
            .toList(),
        zoom);
  }
}
