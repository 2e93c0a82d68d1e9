package org.quadbench.results;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import com.google.common.collect.RangeSet;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.quadbench.spi.BadInput;

/** Joins shards into one results folder. It computes nothing, and needs none of their plugins. */
public record Merger(Publisher publisher) {
  /** So an interrupted merge keeps what it has done, and readers wait little. */
  private static final int BLOCKS_A_COMMIT = 256;

  @Inject
  public Merger {}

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
    Consumer<String> notes = System.err::println;
    try (Folder target = Folder.claim(out, notes)) {
      for (Path shard : shards) {
        try (Folder source = Folder.open(shard)) {
          copyDocuments(source, target);
          copyTrials(suite, source.store(), target.store());
        }
      }
      target.begin(suite);
      return publisher.publish(
          target, Optional.empty(), true, Runtime.getRuntime().availableProcessors());
    }
  }

  private static void copyDocuments(Folder source, Folder target) throws IOException {
    StoredSuite suite = source.suite();
    target.addMachines(source.machines());
    for (StoredSuite.Attachment file : Iterables.concat(suite.inputs(), suite.jars())) {
      target.documents().putFile(source.documents().file(file.sha256()));
    }
    for (Cell cell : suite.cellsShowingNodes(suite.figures()).toList()) {
      source.documents().nodes(cell).ifPresent(nodes -> target.documents().putNodes(cell, nodes));
    }
  }

  /** Only where the target has no value, so that a failure never replaces one. */
  private static void copyTrials(StoredSuite suite, Store source, Store target) {
    Iterable<Block> blocks =
        FluentIterable.from(suite.cells().entrySet())
            .transformAndConcat(
                planned -> {
                  Cell cell = planned.getKey();
                  RangeSet<Integer> wanted = source.stored(cell, planned.getValue());
                  wanted.removeAll(target.settled(cell, planned.getValue()));
                  return source.runs(cell, wanted).transform(run -> Block.of(cell, run));
                });
    Iterables.partition(blocks, BLOCKS_A_COMMIT).forEach(target::put);
  }
}
