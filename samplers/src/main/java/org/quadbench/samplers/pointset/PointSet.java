package org.quadbench.samplers.pointset;

import java.util.Arrays;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/** A sampler that takes nothing from the kernel but its measure. */
interface PointSet extends Sampler {
  Measure measure();

  @Override
  default Object dependsOn() {
    return measure();
  }

  @Override
  default double bytes(int n) {
    return n * (64 + 16.0 * measure().dimension());
  }

  @Override
  default double cost(int n) {
    return 100.0 * n * measure().dimension();
  }

  /** Points of the unit cube, carried to the measure by its inverse distribution functions. */
  default Nodes fromCube(double[][] cube) {
    return Nodes.of(Arrays.stream(cube).map(measure()::fromCube).toArray(double[][]::new));
  }

  /** How far into its cell a set that holds the origin moves, so that no node is infinite. */
  default double offsetInCell() {
    return measure().bounded() ? 0 : 0.5;
  }

  /** The point at {@code offset} in [0, 1) within one of equal cells, never rounded up to 1. */
  static double inCell(long cell, double offset, long cells) {
    return Math.min(((double) cell + offset) / (double) cells, Math.nextDown(1.0));
  }
}
