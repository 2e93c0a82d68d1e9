package org.quadbench.kernels.product;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.quadbench.numerics.Reals;

/**
 * Σ_m Π_a f_a(m_a) over a set of multi-indices, with the first axis factored out, then the second,
 * and so on. Equal partial sums are found once, so a box of N indices takes the sum of its sides.
 */
final class SumOfProducts {
  /** Marks the empty sum as {@code earlier}, and the empty product as {@code inner}. */
  private static final int NONE = -1;

  /** The result of step {@code earlier}, plus f_axis(index) times that of step {@code inner}. */
  private record Step(int earlier, int axis, int index, int inner) {}

  /** For each axis, how many of its functions occur. */
  final int[] counts;

  /** The distinct steps in their order, each with its number. */
  private final Map<Step, Integer> steps = new LinkedHashMap<>();

  SumOfProducts(List<MultiIndex> indices, int dimension) {
    counts = new int[dimension];
    addSteps(indices.stream().sorted(MultiIndex::lexicographically).toList(), 0);
  }

  /**
   * Adds the steps of a sorted set's sum over the axes from one on, and gives the last's number.
   */
  private int addSteps(List<MultiIndex> set, int axis) {
    if (axis == counts.length) {
      return NONE;
    }
    int sum = NONE;
    for (int from = 0, to = 0; from < set.size(); from = to) {
      int index = set.get(from).on(axis);
      while (to < set.size() && set.get(to).on(axis) == index) {
        to++;
      }
      counts[axis] = Math.max(counts[axis], index + 1);
      Step step = new Step(sum, axis, index, addSteps(set.subList(from, to), axis + 1));
      sum = steps.computeIfAbsent(step, unknown -> steps.size());
    }
    return sum;
  }

  /** The sum, from each axis's f at the same points. */
  Reals of(List<List<Reals>> f) {
    Reals[] results = new Reals[steps.size()];
    int k = 0;
    for (Step step : steps.keySet()) {
      Reals term = f.get(step.axis()).get(step.index());
      term = step.inner() == NONE ? term : term.times(results[step.inner()]);
      results[k++] = step.earlier() == NONE ? term : results[step.earlier()].plus(term);
    }
    return results[results.length - 1];
  }
}
