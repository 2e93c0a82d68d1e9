package org.quadbench.samplers.pointset;

import org.quadbench.spi.NotApplicable;

/** The cells of a grid with the same number of them on every axis. */
final class TensorGrid {
  private TensorGrid() {}

  /** The d-th root of n, or else {@link NotApplicable}. */
  static int side(int n, int dimension) {
    int side = (int) Math.round(StrictMath.pow(n, 1.0 / dimension));
    if (StrictMath.pow(side, dimension) != n) {
      throw new NotApplicable("needs N of the form m^" + dimension + " for a whole number m");
    }
    return side;
  }
}
