package org.quadbench.statistics;

import java.util.Arrays;

/**
 * Puts a few order statistics in their sorted places, with smaller values before each and larger
 * ones after. Its partition has no branch on the data, so it is several times as fast as a sort.
 */
final class OrderStatistics {
  private static final int SHORT = 8;

  /** More levels than this mean pivots that keep failing, and a sort takes over. */
  private static final int DEEPEST = 100;

  private OrderStatistics() {}

  /**
   * Places those ranks that lie from {@code from} up to {@code to}, among values that are not NaN.
   */
  static void place(double[] values, int from, int to, int[] ranks, int depth) {
    boolean wanted = false;
    for (int rank : ranks) {
      wanted |= from <= rank && rank < to;
    }
    if (!wanted) {
      return;
    }
    if (to - from <= SHORT || depth > DEEPEST) {
      Arrays.sort(values, from, to);
      return;
    }
    double a = values[from];
    double b = values[(from + to) >>> 1];
    double pivot = Math.max(Math.min(a, b), Math.min(Math.max(a, b), values[to - 1]));
    int cut = partition(values, from, to, pivot);
    if (cut > from) {
      place(values, from, cut, ranks, depth + 1);
    } else {
      // The pivot is the least value, so its copies are in place once they come first.
      cut =
          pivot == Double.POSITIVE_INFINITY ? to : partition(values, from, to, Math.nextUp(pivot));
    }
    place(values, cut, to, ranks, depth + 1);
  }

  /** Moves the values below the pivot to the front, and returns where they end. */
  private static int partition(double[] values, int from, int to, double pivot) {
    int cut = from;
    for (int i = from; i < to; i++) {
      double value = values[i];
      values[i] = values[cut];
      values[cut] = value;
      cut += value < pivot ? 1 : 0;
    }
    return cut;
  }
}
