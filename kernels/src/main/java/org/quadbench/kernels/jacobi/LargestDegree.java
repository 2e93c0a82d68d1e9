package org.quadbench.kernels.jacobi;

import java.util.stream.IntStream;
import org.quadbench.kernels.product.Grading;
import org.quadbench.kernels.product.MultiIndex;

/** By the largest index, and then lexicographically: 00, 01, 10, 11, 02, 12, 20, 21, 22. */
public record LargestDegree() implements Grading<Integer> {
  @Override
  public Integer grade(MultiIndex index) {
    return IntStream.range(0, index.entries()).map(index::index).max().orElse(0);
  }

  @Override
  public int compare(Integer a, Integer b) {
    return a.compareTo(b);
  }

  @Override
  public int breakTie(MultiIndex a, MultiIndex b) {
    return MultiIndex.lexicographically(a, b);
  }
}
