package org.quadbench.report;

import java.util.List;
import java.util.Objects;

/**
 * A set of nodes in the picture that its measure gives of itself. A place is across and up, and
 * perhaps a depth, which is negative on the far side.
 *
 * @param view words for the caption; empty if the measure has no picture
 * @param axes the names of what runs across and up, as far as they have any
 * @param places one for each node
 * @param background places to mark behind the nodes
 * @param outlines lines that take the place of the axes
 */
public record Scene(
    String view,
    List<String> axes,
    List<List<Double>> places,
    List<List<Double>> background,
    List<List<List<Double>>> outlines) {
  /** For a measure without a picture. */
  public static final Scene NONE = new Scene("", List.of(), List.of(), List.of(), List.of());

  /** A stored scene may lack {@code axes}. */
  public Scene {
    axes = Objects.requireNonNullElse(axes, List.of());
  }
}
