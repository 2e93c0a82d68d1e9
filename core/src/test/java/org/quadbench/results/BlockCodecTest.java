package org.quadbench.results;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Reading;

class BlockCodecTest {
  private static final Cell CELL = new Cell("key", 4);
  private static final List<Double> NUMBERS =
      List.of(0.0, 1.5, 3e-310, Double.POSITIVE_INFINITY, Double.NaN);

  private static <T> T any(List<T> items, Rng rng) {
    return items.get(rng.nextInt(items.size()));
  }

  @Property(seed = "1", tries = 100)
  void everyTrialReadsBack(@ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int size) {
    Rng rng = Rng.keyed(Long.toString(seed));
    Block block = new Block(CELL, 7, size);
    for (int i = 0; i < size; i++) {
      Status status = any(List.of(Status.values()), rng);
      Reading value = new Reading(any(NUMBERS, rng), any(NUMBERS, rng));
      Reading term = any(List.of(value, new Reading(any(NUMBERS, rng), any(NUMBERS, rng))), rng);
      block.add(
          value, term, status, status == Status.FAILED ? any(List.of("", "γ ≠ 𝔵"), rng) : "");
    }
    Block read = BlockCodec.decode(CELL, 7, size, BlockCodec.encode(block));
    for (int r = 7; r < block.end(); r++) {
      assertEquals(
          List.of(block.reading(r), block.term(r), block.status(r), block.cause(r)),
          List.of(read.reading(r), read.term(r), read.status(r), read.cause(r)));
    }
  }

  @Test
  void aPlainValueTakesNineBytesAndItsTermEightMore() {
    Block block = new Block(CELL, 0, 2);
    block.add(1, Status.OK, "");
    block.add(new Reading(1, 0), new Reading(2, 0), Status.OK, "");
    assertEquals(9 + 17, BlockCodec.encode(block).length);
  }
}
