package org.quadbench.results;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeRangeSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.quadbench.spi.BadInput;

/** Folders that hold shards of one suite. Each is opened in turn, so there may be thousands. */
final class ShardSet {
  /** The repetitions that no shard has. */
  private final Map<Cell, RangeSet<Integer>> lacking = new LinkedHashMap<>();

  private final SortedMap<Integer, Path> present = new TreeMap<>();
  private final List<String> unfinished = new ArrayList<>();
  private final StoredSuite suite;

  /** Throws {@link BadInput}, naming each folder that does not belong with the first. */
  ShardSet(List<Path> paths) throws IOException {
    try (Folder first = Folder.open(paths.get(0))) {
      suite = first.suite();
    }
    suite
        .cells()
        .forEach(
            (cell, count) ->
                lacking.put(cell, TreeRangeSet.create(List.of(Range.closedOpen(0, count)))));
    List<String> mistakes = new ArrayList<>();
    for (Path path : paths) {
      try (Folder folder = Folder.open(path)) {
        StoredSuite other = folder.suite();
        difference(other)
            .ifPresentOrElse(
                how -> mistakes.add(path + " does not match " + paths.get(0) + ": " + how),
                () -> add(folder, other));
      } catch (BadInput e) {
        mistakes.add(e.getMessage());
      }
    }
    if (!mistakes.isEmpty()) {
      throw new BadInput(String.join("\n", mistakes) + "\nNothing was merged.");
    }
  }

  StoredSuite suite() {
    return suite;
  }

  /** A line on the missing shards and one for each unfinished one; none if all trials are here. */
  List<String> gaps() {
    if (lacking.values().stream().allMatch(RangeSet::isEmpty)) {
      return List.of();
    }
    int count = suite.shard().count();
    List<String> missing =
        IntStream.rangeClosed(1, count)
            .filter(index -> !present.containsKey(index))
            .mapToObj(index -> new Shard(index, count).text())
            .toList();
    List<String> gaps = new ArrayList<>(unfinished);
    if (!missing.isEmpty()) {
      gaps.add(0, "missing shard" + (missing.size() > 1 ? "s " : " ") + String.join(", ", missing));
    }
    return gaps.isEmpty()
        ? List.of("the shards leave gaps, so they were cut by different versions of quadbench")
        : gaps;
  }

  private void add(Folder folder, StoredSuite own) {
    long trials = 0;

    for (Map.Entry<Cell, Integer> cell : own.cells().entrySet()) {
      RangeSet<Integer> here = folder.store().stored(cell.getKey(), cell.getValue());
      Objects.requireNonNull(lacking.get(cell.getKey())).removeAll(here);
      trials += Store.count(here);
    }
    String shard = "shard " + own.shard().text() + " in " + folder.path();
    if (trials < own.share()) {
      unfinished.add(shard + " is unfinished: it has " + trials + " of " + own.share() + " trials");
    }
    Path twin = present.putIfAbsent(own.shard().index(), folder.path());
    if (twin != null) {
      unfinished.add(shard + " is the same shard as " + twin);
    }
  }

  private Optional<String> difference(StoredSuite other) {
    if (other.shard().count() != suite.shard().count()) {
      return Optional.of(
          "it is shard " + other.shard().text() + ", not one of " + suite.shard().count());
    }
    if (other.seed() != suite.seed()) {
      return Optional.of("its seed is " + other.seed() + ", not " + suite.seed());
    }
    if (other.cells().equals(suite.cells())) {
      return Optional.empty();
    }
    Set<String> shared = Sets.intersection(keys(other), keys(suite));
    for (StoredSeries series : Iterables.concat(other.series(), suite.series())) {
      if (!shared.contains(series.key())) {
        String alike = " with the same parameters, input files, plugin revisions and jars";
        return Optional.of("only one has the series " + series.text() + alike);
      }
    }
    return Optional.of("its sizes or repetitions differ");
  }

  private static Set<String> keys(StoredSuite suite) {
    return new TreeSet<>(Lists.transform(suite.series(), StoredSeries::key));
  }
}
