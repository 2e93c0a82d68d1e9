package org.quadbench.data;

import java.util.Arrays;
import org.quadbench.numerics.Rng;

/**
 * Draws an index by its weight with one look at memory, by Walker's alias method. Each of the
 * equally likely cells holds some of its own index, and is filled up from one that has more than a
 * cell.
 */
final class AliasTable {
  /** The low bits of a cell are the other index, and the rest are the cell's own share. */
  private static final int INDEX_BITS = 20;

  private static final long INDEX = (1L << INDEX_BITS) - 1;

  private final long[] cells;

  /** For at most 2²⁰ weights. */
  AliasTable(double[] weights) {
    int size = weights.length;
    double scale = size / Arrays.stream(weights).reduce(0, Double::sum);
    double[] shares = Arrays.stream(weights).map(weight -> weight * scale).toArray();
    cells = new long[size];
    Arrays.setAll(cells, i -> i);
    // The light indices are stacked from the left, and the heavy ones from the right.
    int[] stacks = new int[size];
    int light = 0;
    int heavy = size;
    for (int i = 0; i < size; i++) {
      stacks[shares[i] < 1 ? light++ : --heavy] = i;
    }
    while (light > 0 && heavy < size) {
      int own = stacks[--light];
      int other = stacks[heavy];
      cells[own] = ((long) (shares[own] * 0x1p63) & ~INDEX) | other;
      shares[other] = (shares[other] + shares[own]) - 1;
      if (shares[other] < 1) {
        stacks[light++] = stacks[heavy++];
      }
    }
  }

  int draw(Rng rng) {
    int own = rng.nextInt(cells.length);
    return rng.nextLong() >>> 1 < (cells[own] & ~INDEX) ? own : (int) (cells[own] & INDEX);
  }
}
