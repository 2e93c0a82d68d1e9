package org.quadbench.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.engine.Bench.SUITE;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.quadbench.results.Block;
import org.quadbench.results.Shard;

class SchedulingTest {
  private final Workload workload = new Workload(new Bench().plan(SUITE));

  private record Limited(int slots, double memory, double seconds) implements TrialExecutor {
    @Override
    public int compute(Batch batch, Consumer<Block> sink) {
      return batch.size();
    }
  }

  @Property(seed = "1", tries = 200)
  void shardsHoldEveryTrialOnceAndDifferByAtMostOneTrialsCost(
      @ForAll @Size(min = 1, max = 20) List<@IntRange(min = 1, max = 40) Integer> sizes,
      @ForAll @IntRange(min = 1, max = 12) int count) {
    List<Batch> batches =
        IntStream.range(0, sizes.size())
            .mapToObj(i -> new Batch(List.of("key"), 100 - 5 * i, 3, 3 + sizes.get(i)))
            .toList();
    List<String> seen = new ArrayList<>();
    TreeSet<Integer> loads = new TreeSet<>();
    for (int index = 1; index <= count; index++) {
      List<Batch> part = Sharding.part(batches, Batch::n, new Shard(index, count));
      seen.addAll(trials(part));
      loads.add(part.stream().mapToInt(batch -> batch.n() * batch.size()).sum());
    }
    assertEquals(trials(batches), seen.stream().sorted().toList());
    assertTrue(loads.last() - loads.first() <= 100);
  }

  private static List<String> trials(List<Batch> batches) {
    return batches.stream()
        .flatMap(b -> IntStream.range(b.from(), b.to()).mapToObj(r -> b.n() + " " + r))
        .sorted()
        .toList();
  }

  @Test
  void trialsThatOutlastTheirTurnAreHandedOnOneByOne() {
    List<Block> blocks = new ArrayList<>();
    new Scheduler(workload.batches(), workload, new LocalExecutor(workload, 3, 0))
        .run(blocks::addAll, Progress.NONE);
    assertEquals(126, blocks.size());
    Batch batch = workload.batches().stream().filter(b -> b.size() == 10).findFirst().orElseThrow();
    blocks.clear();
    assertEquals(1, new LocalExecutor(workload, 1, 0).compute(batch, blocks::add));
    assertEquals(List.of(1, 1), blocks.stream().map(Block::size).toList());
  }

  @Test
  void aFewTrialsGoToSeveralThreadsAndWhatIsLeftComesBack() throws InterruptedException {
    Batch batch = workload.batches().get(0).between(0, 16);
    Agenda agenda = new Agenda(List.of(batch), workload, new Limited(2, 1e9, 1));
    Agenda.Turn first = agenda.take().orElseThrow();
    assertEquals(batch.between(0, 2), first.batch());
    assertEquals(batch.between(2, 4), agenda.take().orElseThrow().batch());
    agenda.finish(first, 1, 100);
    assertEquals(batch.between(1, 2), agenda.take().orElseThrow().batch());
    assertEquals(batch.between(4, 5), agenda.take().orElseThrow().batch());
  }

  @Test
  void aLargeTrialRunsBesideSmallOnesOnly() throws InterruptedException {
    List<String> keys = workload.batches().get(0).keys();
    Batch large = new Batch(keys, 1000, 0, 4);
    Batch small = new Batch(keys, 2, 0, 4);
    Agenda agenda =
        new Agenda(
            List.of(large, small), workload, new Limited(4, 1.5 * workload.work(large).bytes(), 1));
    assertEquals(1000, agenda.take().orElseThrow().batch().n());
    assertEquals(2, agenda.take().orElseThrow().batch().n());
  }

  @Test
  void aSinkThatFailsStopsTheRun() {
    Scheduler scheduler =
        new Scheduler(workload.batches(), workload, new LocalExecutor(workload, 2, 1));
    Consumer<List<Block>> full =
        blocks -> {
          throw new UncheckedIOException(new IOException("full"));
        };
    assertThrows(UncheckedIOException.class, () -> scheduler.run(full, Progress.NONE));
  }

  @Test
  void aLongTurnIsHandedOnInBlocksThatTheStoreTakes() {
    Batch batch = workload.batches().get(0).between(5, Block.MOST + 7);
    List<Block> blocks = new ArrayList<>();
    assertEquals(batch.size(), new LocalExecutor(workload, 1, 1e6).compute(batch, blocks::add));
    for (String key : batch.keys()) {
      assertEquals(
          List.of("5 " + Block.MOST, Block.MOST + 5 + " 2"),
          blocks.stream()
              .filter(block -> block.cell().key().equals(key))
              .map(block -> block.first() + " " + block.size())
              .toList());
    }
  }

  @Test
  void anExecutorThatFailsStopsTheRunWithItsOwnException() {
    record Broken(int slots, double memory, double seconds) implements TrialExecutor {
      @Override
      public int compute(Batch batch, Consumer<Block> sink) {
        throw new ArithmeticException();
      }
    }
    Scheduler scheduler = new Scheduler(workload.batches(), workload, new Broken(2, 1e9, 1));
    assertThrows(ArithmeticException.class, () -> scheduler.run(blocks -> {}, Progress.NONE));
  }

  @Test
  void seriesThatLackTheSameRepetitionsShareABatch() {
    Map<String, RangeSet<Integer>> wanted =
        Map.of(
            "a",
            ImmutableRangeSet.of(Range.closedOpen(0, 6)),
            "b",
            ImmutableRangeSet.of(Range.closedOpen(0, 4)).complement());
    assertEquals(
        List.of(
            new Batch(List.of("a"), 3, 2, 4),
            new Batch(List.of("a", "b"), 3, 4, 6),
            new Batch(List.of("b"), 3, 6, 9)),
        new Batch(List.of("a", "b"), 3, 2, 9).only(cell -> wanted.get(cell.key())));
  }

  @Test
  void aBatchMayHaveVeryManySeries() {
    Batch batch = new Batch(IntStream.range(0, 30_000).mapToObj(i -> "key " + i).toList(), 3, 0, 2);
    assertEquals(List.of(batch), batch.only(cell -> ImmutableRangeSet.of(Range.all())));
  }
}
