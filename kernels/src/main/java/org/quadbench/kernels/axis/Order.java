package org.quadbench.kernels.axis;

import com.google.common.primitives.Ints;

/** Sorts positions by their values. */
public final class Order {
  private Order() {}

  /** The positions in increasing order of x; equal values keep theirs. */
  public static int[] increasing(double[] x) {
    int[] order = new int[x.length];
    boolean sorted = true;
    for (int i = 1; i < x.length; i++) {
      order[i] = i;
      sorted &= x[i - 1] <= x[i];
    }
    if (!sorted) {
      Ints.asList(order).sort((a, b) -> Double.compare(x[a], x[b]));
    }
    return order;
  }
}
