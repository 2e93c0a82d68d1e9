package org.quadbench.kernels.product;

import java.util.Arrays;

/** One index for each axis, held as the increasing axes whose index is not 0, and their indices. */
public final class MultiIndex {
  static final MultiIndex ZERO = new MultiIndex(new int[0], new int[0]);

  private final int[] axes;
  private final int[] indices;

  private MultiIndex(int[] axes, int[] indices) {
    this.axes = axes;
    this.indices = indices;
  }

  /** This with a positive index on an axis where it had 0. */
  MultiIndex with(int axis, int index) {
    int place = -Arrays.binarySearch(axes, axis) - 1;
    return new MultiIndex(inserted(axes, place, axis), inserted(indices, place, index));
  }

  private static int[] inserted(int[] values, int place, int value) {
    int[] more = Arrays.copyOf(values, values.length + 1);
    System.arraycopy(values, place, more, place + 1, values.length - place);
    more[place] = value;
    return more;
  }

  /** The number of entries that are not 0. */
  public int entries() {
    return axes.length;
  }

  public int axis(int entry) {
    return axes[entry];
  }

  public int index(int entry) {
    return indices[entry];
  }

  public int on(int axis) {
    int entry = Arrays.binarySearch(axes, axis);
    return entry < 0 ? 0 : indices[entry];
  }

  int sum() {
    int sum = 0;
    for (int index : indices) {
      sum += index;
    }
    return sum;
  }

  public static int lexicographically(MultiIndex a, MultiIndex b) {
    for (int k = 0; k < Math.min(a.entries(), b.entries()); k++) {
      if (a.axes[k] != b.axes[k]) {
        return Integer.compare(b.axes[k], a.axes[k]);
      }
      if (a.indices[k] != b.indices[k]) {
        return Integer.compare(a.indices[k], b.indices[k]);
      }
    }
    return Integer.compare(a.entries(), b.entries());
  }
}
