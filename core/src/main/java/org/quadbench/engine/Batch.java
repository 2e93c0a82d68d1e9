package org.quadbench.engine;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.results.Cell;

/**
 * Consecutive repetitions at one size, for series that share their nodes.
 *
 * @param keys those of the series in the store, kernel by kernel
 * @param to one more than the last repetition
 */
public record Batch(List<String> keys, int n, int from, int to) implements Serializable {
  /** The number of trials. */
  public int size() {
    return to - from;
  }

  /** The same series and size over other repetitions. */
  Batch between(int first, int end) {
    return new Batch(keys, n, first, end);
  }

  /** The batches that hold exactly the wanted repetitions of each cell, with no trial in two. */
  List<Batch> only(Function<Cell, RangeSet<Integer>> wanted) {
    List<RangeSet<Integer>> sets = new ArrayList<>();
    TreeSet<Integer> cuts = new TreeSet<>();
    for (String key : keys) {
      RangeSet<Integer> set =
          wanted.apply(new Cell(key, n)).subRangeSet(Range.closedOpen(from, to));
      sets.add(set);
      for (Range<Integer> range : set.asRanges()) {
        cuts.add(range.lowerEndpoint());
        cuts.add(range.upperEndpoint());
      }
    }
    List<Integer> ends = List.copyOf(cuts);
    List<Batch> batches = new ArrayList<>();
    for (int i = 0; i + 1 < ends.size(); i++) {
      int first = ends.get(i);
      List<String> members =
          IntStream.range(0, keys.size())
              .filter(k -> sets.get(k).contains(first))
              .mapToObj(keys::get)
              .toList();
      if (!members.isEmpty()) {
        batches.add(new Batch(members, n, first, ends.get(i + 1)));
      }
    }
    return batches;
  }
}
