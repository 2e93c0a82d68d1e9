package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

  private final List<Step> steps;

  SumOfProducts(List<MultiIndex> indices, int dimension) {
    counts = new int[dimension];
    Map<Step, Integer> known = new LinkedHashMap<>();
    // From the last axis to the first, each set that agrees on the axes before has one sum.
    MultiIndex[] sets =
        indices.stream().sorted(MultiIndex::lexicographically).toArray(MultiIndex[]::new);
    int[] sums = new int[sets.length];
    Arrays.fill(sums, NONE);
    int[] parting =
        IntStream.range(0, sets.length)
            .map(m -> m == 0 ? NONE : parting(sets[m - 1], sets[m]))
            .toArray();
    int size = sets.length;
    for (int axis = dimension - 1; axis >= 0; axis--) {
      int merged = 0;
      for (int m = 0; m < size; m++) {
        boolean continues = parting[m] == axis;
        Step step = new Step(continues ? sums[merged - 1] : NONE, axis, sets[m].on(axis), sums[m]);
        counts[axis] = Math.max(counts[axis], step.index() + 1);
        if (!continues) {
          sets[merged] = sets[m];
          parting[merged++] = parting[m];
        }
        known.putIfAbsent(step, known.size());
        sums[merged - 1] = known.getOrDefault(step, NONE);
      }
      size = merged;
    }
    steps = List.copyOf(known.keySet());
  }

  /** The first axis on which two different indices differ. */
  private static int parting(MultiIndex a, MultiIndex b) {
    int axis = 0;
    while (a.on(axis) == b.on(axis)) {
      axis++;
    }
    return axis;
  }

  /** The sum, from each axis's f at the same points. */
  Reals of(List<List<Reals>> f) {
    Reals[] results = new Reals[steps.size()];
    for (int k = 0; k < results.length; k++) {
      Step step = steps.get(k);
      Reals term = f.get(step.axis()).get(step.index());
      term = step.inner() == NONE ? term : term.times(results[step.inner()]);
      results[k] = step.earlier() == NONE ? term : results[step.earlier()].plus(term);
    }
    return results[results.length - 1];
  }
}
