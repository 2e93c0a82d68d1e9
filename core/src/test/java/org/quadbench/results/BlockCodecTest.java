package org.quadbench.results;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Observation;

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
    List<Observation> trials = new ArrayList<>();
    for (int r = 7; r < 7 + size; r++) {
      Status status = any(List.of(Status.values()), rng);
      double value = any(NUMBERS, rng);
      double error = any(NUMBERS, rng);
      boolean plain = rng.uniform() < 0.5;
      trials.add(
          new Observation(
              r,
              status,
              value,
              error,
              plain ? value : any(NUMBERS, rng),
              plain ? error : any(NUMBERS, rng),
              status == Status.FAILED ? any(List.of("", "γ ≠ 𝔵"), rng) : ""));
    }
    assertEquals(trials, Block.of(CELL, trials).trials());
  }

  @Test
  void aPlainValueTakesNineBytesAndItsTermEightMore() {
    List<Observation> trials =
        List.of(new Observation(0, Status.OK, 1, 0), new Observation(1, Status.OK, 1, 0, 2, 0, ""));
    assertEquals(9 + 17, BlockCodec.encode(trials).length);
  }
}
