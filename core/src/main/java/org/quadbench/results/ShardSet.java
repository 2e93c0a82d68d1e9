package org.quadbench.results;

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
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.spi.BadInput;

/** Folders that hold shards of one suite. Each is opened in turn, so there may be thousands. */
final class ShardSet {
  private final Map<Cell, RangeSet<Integer>> stored = new LinkedHashMap<>();
  private final SortedMap<Integer, Path> present = new TreeMap<>();
  private final List<String> unfinished = new ArrayList<>();
  private final StoredSuite suite;

  /** Throws {@link BadInput}, naming each folder that does not belong with the first. */
  ShardSet(List<Path> paths) throws IOException {
    try (Folder first = Folder.open(paths.get(0))) {
      suite = first.suite();
    }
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
    if (suite.cells().entrySet().stream()
        .allMatch(cell -> ranges(cell.getKey()).encloses(Range.closedOpen(0, cell.getValue())))) {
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
    long values = 0;
    for (Map.Entry<Cell, Integer> cell : own.cells().entrySet()) {
      RangeSet<Integer> here = folder.store().stored(cell.getKey());
      ranges(cell.getKey()).addAll(here);
      values += Summary.size(here, cell.getValue());
    }
    String shard = "shard " + own.shard().text() + " in " + folder.path();
    if (values < own.share()) {
      unfinished.add(shard + " is unfinished: it has " + values + " of " + own.share() + " values");
    }
    Path twin = present.putIfAbsent(own.shard().index(), folder.path());
    if (twin != null) {
      unfinished.add(shard + " is the same shard as " + twin);
    }
  }

  private RangeSet<Integer> ranges(Cell cell) {
    return stored.computeIfAbsent(cell, unused -> TreeRangeSet.create());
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
    Set<String> unshared = Sets.symmetricDifference(keys(other), keys(suite));
    return Optional.of(
        Stream.concat(other.series().stream(), suite.series().stream())
            .filter(series -> unshared.contains(series.key()))
            .findFirst()
            .map(
                series ->
                    "only one has the series "
                        + series.text()
                        + " with the same parameters, input files, plugin revisions and jars")
            .orElse("its sizes or repetitions differ"));
  }

  private static Set<String> keys(StoredSuite suite) {
    return new TreeSet<>(suite.series().stream().map(StoredSeries::key).toList());
  }
}
