package org.quadbench.kernels.line;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;

/** Sorts positions by their values, in O(N) where those are spread at all evenly. */
final class Order {
  /** A cell with more values than this is sorted by comparisons. */
  private static final int CROWD = 32;

  private Order() {}

  /** The positions in increasing order of x; equal values keep theirs. */
  static int[] increasing(double[] x) {
    int n = x.length;
    int[] order = new int[n];
    int sorted = 1;
    for (; sorted < n && x[sorted - 1] <= x[sorted]; sorted++) {
      order[sorted] = sorted;
    }
    if (sorted < n) {
      intoCells(x, order);
      byInsertion(x, order);
    }
    return order;
  }

  /** Orders the positions by which of 2N equal cells their value falls in. */
  private static void intoCells(double[] x, int[] order) {
    double least = x[0];
    double most = x[0];
    for (double value : x) {
      least = value < least ? value : least;
      most = value > most ? value : most;
    }
    double scale = Doubles.constrainToRange((2 * x.length - 1) / (most - least), 0, 1e300);
    int[] ends = new int[2 * x.length + 1];
    for (double value : x) {
      ends[(int) ((value - least) * scale) + 1]++;
    }
    int crowded = 0;
    for (int cell = 1, sum = 0; cell < ends.length; cell++) {
      crowded |= ends[cell];
      sum += ends[cell];
      ends[cell] = sum;
    }
    for (int i = 0; i < x.length; i++) {
      order[ends[(int) ((x[i] - least) * scale)]++] = i;
    }
    for (int cell = 0, from = 0; crowded >= CROWD && from < x.length; from = ends[cell++]) {
      if (ends[cell] - from >= CROWD) {
        Ints.asList(order)
            .subList(from, ends[cell])
            .sort((a, b) -> Double.compare(x[a] + 0.0, x[b] + 0.0));
      }
    }
  }

  private static void byInsertion(double[] x, int[] order) {
    double top = x[order[0]];
    for (int i = 1; i < order.length; i++) {
      int moved = order[i];
      if (x[moved] >= top) {
        top = x[moved];
        continue;
      }
      int j = i;
      for (; j > 0 && x[order[j - 1]] > x[moved]; j--) {
        order[j] = order[j - 1];
      }
      order[j] = moved;
    }
  }
}
