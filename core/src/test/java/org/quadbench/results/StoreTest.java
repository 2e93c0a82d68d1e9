package org.quadbench.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Observation;

class StoreTest {

  @Test
  void readsBackWhatWasLastPutAtEachRepetition(@TempDir Path path) throws IOException {
    Rng rng = Rng.keyed("store");
    try (Folder folder = Folder.claim(path, note -> {})) {
      for (int longest : new int[] {3, 300, 3 * Block.MOST}) {
        Cell cell = new Cell("it's\nγ", longest);
        SortedMap<Integer, Observation> model = new TreeMap<>();
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < (longest > 300 ? 8 : 60); i++) {
          int size = 1 + rng.nextInt(longest);
          int first = rng.nextInt(longest > 300 ? longest : 40 * longest);
          for (int r = first; r < first + size; r++) {
            Status status = List.of(Status.values()).get(rng.nextInt(4));
            model.put(
                r,
                status == Status.FAILED
                    ? new Observation(r, status, Double.NaN, 0, Double.NaN, 0, "σ" + rng.nextInt(2))
                    : new Observation(r, status, rng.normal(), 0));
          }
          Iterables.partition(model.subMap(first, first + size).values(), Block.MOST)
              .forEach(run -> blocks.add(Block.of(cell, run)));
        }
        folder.store().put(blocks);
        int from = model.firstKey() + 1;
        int to = model.lastKey();
        assertIterableEquals(
            model.subMap(from, to).values(),
            folder.store().trials(cell, ImmutableRangeSet.of(Range.closedOpen(from, to))));
        RangeSet<Integer> settled = folder.store().settled(cell, to + 2);
        for (int r = 0; r <= to + 1; r++) {
          assertEquals(
              model.containsKey(r) && model.get(r).status() != Status.FAILED, settled.contains(r));
        }
      }
    }
    Folder.open(path).close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "=OKQ γ & 100% <a>|'=OKQ γ & 100% <a>",
        "+1+1|'+1+1",
        "-2+3|'-2+3",
        "@SUM(A1)|'@SUM(A1)",
        "\" =1\"|' =1",
        "'=1|''=1",
        "-4|-4",
        "-1.5e-7|-1.5e-7",
        "a=b|a=b"
      })
  void textIsNoFormulaAndNumbersStayNumbers(String text, String field) {
    assertEquals(field, Csv.inert(text));
  }
}
