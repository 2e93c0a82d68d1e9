package org.quadbench.kernels.line;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import org.quadbench.numerics.Reals;

/** Running totals by pairs: O(N) work on whole arrays, with an error that grows like log N. */
public final class Scan {
  private Scan() {}

  /**
   * The total of the items up to each one. Item i is element i of all the arrays.
   *
   * @param join the elementwise totals of earlier and later items, which must be associative
   */
  public static List<Reals> of(List<Reals> items, BinaryOperator<List<Reals>> join) {
    int n = items.get(0).size();
    if (n <= 1) {
      return items;
    }
    List<Reals> odd = of(join.apply(every(items, 0, n / 2), every(items, 1, n / 2)), join);
    int rest = (n - 1) / 2;
    List<Reals> even =
        join.apply(odd.stream().map(a -> a.slice(0, rest)).toList(), every(items, 2, rest));
    List<Reals> totals = new ArrayList<>();
    for (int k = 0; k < items.size(); k++) {
      Reals evens = Reals.concat(List.of(items.get(k).slice(0, 1), even.get(k)));
      totals.add(interleaved(evens, odd.get(k)));
    }
    return totals;
  }

  /** even[0], odd[0], even[1], …, where {@code even} has as many as {@code odd} or one more. */
  public static Reals interleaved(Reals even, Reals odd) {
    int evens = even.size();
    return Reals.concat(List.of(even, odd)).select(evens + odd.size(), i -> i / 2 + i % 2 * evens);
  }

  /** Every other item. */
  private static List<Reals> every(List<Reals> items, int first, int count) {
    int[] positions = new int[count];
    Arrays.setAll(positions, i -> first + 2 * i);
    return items.stream().map(array -> array.select(positions)).toList();
  }
}
