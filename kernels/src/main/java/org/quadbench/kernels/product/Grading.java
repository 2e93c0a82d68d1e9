package org.quadbench.kernels.product;

import java.util.Comparator;

/**
 * An order of multi-indices: by grade, and then by {@link #breakTie}. Raising an index must move a
 * multi-index later. Gradings that are equal give the same order.
 */
public interface Grading<G> extends Comparator<G> {
  /** What is compared, exactly. */
  G grade(MultiIndex index);

  /** By the sum of the indices, and then lexicographically. */
  default int breakTie(MultiIndex a, MultiIndex b) {
    int bySum = Integer.compare(a.sum(), b.sum());
    return bySum != 0 ? bySum : MultiIndex.lexicographically(a, b);
  }
}
