package org.quadbench.reports.drawing;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.reports.drawing.Mark.Anchor;

/** A font size and the height of its lines, in points. */
public record Lettering(double size, double line) {
  /** The text broken into lines, in a box of this width. */
  public Drawing wrap(Text text, Anchor anchor, double width) {
    return set(text.wrap(width, size), anchor, width);
  }

  /** The lines in a box of this width, which is its height if they run upwards. */
  public Drawing set(List<Text> lines, Anchor anchor, double width) {
    boolean upward = anchor == Anchor.UPWARD;
    double along = anchor.share * width;
    List<Mark> marks = new ArrayList<>();
    for (Text text : lines) {
      // Capitals are 0.7 of the size high, and stand in the middle of their line.
      double baseline = (marks.size() + 0.5) * line + 0.35 * size;
      marks.add(
          new Mark.Label(
              text, upward ? baseline : along, upward ? along : baseline, size, anchor, width + 2));
    }
    double depth = lines.size() * line;
    return upward ? new Drawing(depth, width, marks) : new Drawing(width, depth, marks);
  }
}
