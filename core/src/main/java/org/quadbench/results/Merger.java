package org.quadbench.results;

import com.google.common.collect.Iterables;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.quadbench.spi.BadInput;

/** Joins shards into one results folder. It computes nothing, and needs none of their plugins. */
public final class Merger {
  private static final int VALUES_A_COMMIT = 1 << 20;

  private final Publisher publisher;

  @Inject
  Merger(Publisher publisher) {
    this.publisher = publisher;
  }

  /** Missing and unfinished shards are a mistake, unless a {@code partial} result is wanted. */
  public Results merge(Path out, List<Path> shards, boolean partial) throws IOException {
    if (shards.isEmpty()) {
      throw new BadInput("there is no shard to merge");
    }
    ShardSet set = new ShardSet(shards);
    List<String> gaps = set.gaps();
    if (!gaps.isEmpty() && !partial) {
      throw new BadInput(
          String.join("\n", gaps) + "\nNothing was merged; --partial merges what there is.");
    }
    for (Path shard : shards) {
      if (Files.exists(out) && Files.isSameFile(out, shard)) {
        throw new BadInput(out + " is one of the shards. Choose another folder for --out.");
      }
    }
    StoredSuite suite = set.suite().whole();
    Publisher.requireHeap(suite.mostRepetitions());
    try (Folder target = Folder.claim(out)) {
      for (Path shard : shards) {
        try (Folder source = Folder.open(shard)) {
          copyDocuments(source, target);
          copyTrials(suite, source.store(), target.store());
        }
      }
      target.begin(suite);
      return publisher.publish(
          target, suite.figures(), true, Runtime.getRuntime().availableProcessors());
    }
  }

  private static void copyDocuments(Folder source, Folder target) throws IOException {
    StoredSuite suite = source.suite();
    target.addMachines(source.machines());
    for (StoredSuite.Attachment file : Iterables.concat(suite.inputs(), suite.jars())) {
      target.documents().putFile(source.documents().file(file.sha256()));
    }
    for (StoredSeries series : suite.series()) {
      for (Cell cell : series.cellsShowingNodes(suite.figures())) {
        source.documents().nodes(cell).ifPresent(nodes -> target.documents().putNodes(cell, nodes));
      }
    }
  }

  private static void copyTrials(StoredSuite suite, Store source, Store target) {
    List<Block> pending = new ArrayList<>();
    long[] values = {0};
    Consumer<Block> copy =
        block -> {
          pending.add(block);
          values[0] += block.size();
          if (values[0] >= VALUES_A_COMMIT) {
            target.put(pending);
            pending.clear();
            values[0] = 0;
          }
        };
    for (Map.Entry<Cell, Integer> cell : suite.cells().entrySet()) {
      // Only where the target has no value, so that a failure never replaces one.
      RangeSet<Integer> wanted =
          target
              .settled(cell.getKey())
              .complement()
              .subRangeSet(Range.closedOpen(0, cell.getValue()));
      for (Range<Integer> range : wanted.asRanges()) {
        source.read(cell.getKey(), range.lowerEndpoint(), range.upperEndpoint(), copy);
      }
    }
    target.put(pending);
  }
}
