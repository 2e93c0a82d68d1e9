package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The functions of one axis that some functions of a product are made of. */
final class AxisIndices {
  /** Their indices, increasing. */
  final int[] distinct;

  /** For each function of the product, the place of its factor in {@link #distinct}. */
  final int[] places;

  private AxisIndices(MultiIndex[] functions, int axis) {
    places = new int[functions.length];
    BitSet used = new BitSet();
    for (int m = 0; m < places.length; m++) {
      places[m] = functions[m].on(axis);
      used.set(places[m]);
    }
    distinct = used.stream().toArray();
    for (int m = 0; m < places.length; m++) {
      places[m] = Arrays.binarySearch(distinct, places[m]);
    }
  }

  static List<AxisIndices> of(Enumeration<?> order, int[] ranks, int dimension) {
    MultiIndex[] functions = Arrays.stream(ranks).mapToObj(order::get).toArray(MultiIndex[]::new);
    return IntStream.range(0, dimension).mapToObj(a -> new AxisIndices(functions, a)).toList();
  }
}
