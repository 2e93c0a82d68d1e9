package org.quadbench.numerics;

import org.quadbench.numerics.linear.KernelRows;

/** A hash table that finds a point among the columns of an array of axes. −0 is 0. */
public final class PointTable {
  private final double[][] axes;

  /** Open addressing: a slot holds a position plus one, or 0 if it is empty. */
  private final int[] slots;

  /** An empty table, with room for every column. It reads the arrays, and does not copy them. */
  public PointTable(double[][] axes) {
    this.axes = axes;
    slots = new int[4 * Integer.highestOneBit(axes[0].length)];
  }

  /**
   * Enters the column at a position unless an equal one is there, and gives the position of the one
   * that is.
   */
  public int add(int position) {
    int slot = slot(KernelRows.point(axes, position));
    if (slots[slot] == 0) {
      slots[slot] = position + 1;
    }
    return slots[slot] - 1;
  }

  /** The position of x, or −1. */
  public int find(double[] x) {
    return slots[slot(x)] - 1;
  }

  /** The slot that holds x, or the empty one where it belongs. */
  private int slot(double[] x) {
    long hash = 0;
    for (double coordinate : x) {
      hash = (hash ^ Double.doubleToLongBits(coordinate + 0.0)) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 32;
    }
    int slot = (int) ((hash * 0x9e3779b97f4a7c15L) >>> 32) & (slots.length - 1);
    while (slots[slot] != 0 && !isAt(slots[slot] - 1, x)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean isAt(int position, double[] x) {
    for (int a = 0; a < x.length; a++) {
      if (axes[a][position] != x[a]) {
        return false;
      }
    }
    return true;
  }
}
