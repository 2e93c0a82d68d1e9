package org.quadbench.report;

import java.util.List;

/**
 * A set of nodes in the picture that its measure gives of itself. A place is across and up, and
 * perhaps a depth, which is negative on the far side.
 *
 * @param view words for the caption; empty if the measure has no picture
 * @param places one for each node
 * @param background places to mark behind the nodes
 * @param outlines lines that take the place of the axes
 */
public record Scene(
    String view,
    List<List<Double>> places,
    List<List<Double>> background,
    List<List<List<Double>>> outlines) {
  /** For a measure without a picture. */
  public static final Scene NONE = new Scene("", List.of(), List.of(), List.of());
}
