package org.quadbench.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Range;
import com.google.common.collect.RangeMap;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.quadbench.results.Cell;

/**
 * Consecutive repetitions at one size, for series that share their nodes.
 *
 * @param keys those of the series in the store, kernel by kernel
 * @param to one more than the last repetition
 */
public record Batch(List<String> keys, int n, int from, int to) implements Serializable {
  /** The number of repetitions, each of which has one node set. */
  public int size() {
    return to - from;
  }

  /** The number of trials: one for each series in each repetition. */
  long trials() {
    return (long) size() * keys.size();
  }

  /** The same series and size over other repetitions. */
  Batch between(int first, int end) {
    return new Batch(keys, n, first, end);
  }

  /** The batches that hold exactly the wanted repetitions of each cell, with no node set in two. */
  List<Batch> only(Function<Cell, RangeSet<Integer>> wanted) {
    RangeMap<Integer, Iterable<String>> wanting = TreeRangeMap.create();
    for (String key : keys) {
      for (Range<Integer> range : wanted.apply(new Cell(key, n)).asRanges()) {
        wanting.merge(range, List.of(key), Iterables::concat);
      }
    }
    List<Batch> batches = new ArrayList<>();
    for (var part : wanting.subRangeMap(Range.closedOpen(from, to)).asMapOfRanges().entrySet()) {
      List<String> members = ImmutableList.copyOf(part.getValue());
      batches.add(
          new Batch(members, n, part.getKey().lowerEndpoint(), part.getKey().upperEndpoint()));
    }
    return batches;
  }
}
