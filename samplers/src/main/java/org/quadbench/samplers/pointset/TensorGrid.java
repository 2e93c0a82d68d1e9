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

  /** The position of a cell on each axis; the last axis runs fastest. */
  static int[] cell(int index, int side, int dimension) {
    int[] cell = new int[dimension];
    for (int axis = dimension - 1, rest = index; axis >= 0; axis--, rest /= side) {
      cell[axis] = rest % side;
    }
    return cell;
  }
}
