package org.quadbench.spi.measure;

import java.util.List;
import org.quadbench.numerics.Rng;

/**
 * How figures of nodes show a {@link Domain}. Without one they show the first two coordinates of
 * the nodes, and nothing behind them.
 */
public interface Picture {
  /** The words that follow "the nodes and weights" in a caption, such as "on a globe". */
  String view();

  /**
   * Where a point is drawn: across and up, or only across for a domain on a line. A third number is
   * its depth, which is negative if it is on the far side.
   */
  double[] project(double[] x);

  /** The names of what runs across and up. An axis with an empty name, or none, is x₁ or x₂. */
  default List<String> axes() {
    return List.of();
  }

  /** Points of the domain to show behind the nodes, no more than {@code most}. */
  default List<double[]> background(int most, Rng rng) {
    return List.of();
  }

  /**
   * Lines through points of the domain, of which the near side is drawn. They take the place of the
   * axes.
   */
  default List<List<double[]>> outlines() {
    return List.of();
  }
}
