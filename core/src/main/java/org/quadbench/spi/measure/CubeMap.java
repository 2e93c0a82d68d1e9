package org.quadbench.spi.measure;

import java.util.stream.IntStream;
import org.quadbench.numerics.Points;

/** A map that takes the uniform measure on a unit cube to a {@link Domain}'s, for point sets. */
public interface CubeMap {
  /** The number of axes of the cube. */
  int cubeDimension();

  /** The image of one point. */
  double[] fromCube(double[] u);

  /** The images of points, at their precision if the map is {@link #precise}. */
  default Points fromCube(Points u) {
    return Points.of(
        u.precision(),
        IntStream.range(0, u.size()).mapToObj(i -> fromCube(u.point(i))).toArray(double[][]::new));
  }

  /** Whether {@link #fromCube(Points)} is right to any precision, and not only to doubles. */
  default boolean precise() {
    return false;
  }
}
