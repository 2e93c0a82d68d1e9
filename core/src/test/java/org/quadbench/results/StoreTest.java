package org.quadbench.results;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.RangeSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Status;

class StoreTest {
  private record Entry(double value, Status status, String cause) {}

  @Test
  void readsBackWhatWasLastPutAtEachRepetition(@TempDir Path path) throws IOException {
    Rng rng = Rng.keyed("store");
    try (Folder folder = Folder.claim(path)) {
      for (int longest : new int[] {3, 300, 3 * Block.MOST}) {
        Cell cell = new Cell("it's\nγ", longest);
        SortedMap<Integer, Entry> model = new TreeMap<>();
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < (longest > 300 ? 8 : 60); i++) {
          int size = 1 + rng.nextInt(longest);
          Block block = new Block(cell, rng.nextInt(longest > 300 ? longest : 40 * longest), size);
          for (int r = block.first(); block.size() < size; r++) {
            Status status = List.of(Status.values()).get(rng.nextInt(4));
            Entry entry =
                status == Status.FAILED
                    ? new Entry(Double.NaN, status, "σ" + rng.nextInt(2))
                    : new Entry(rng.normal(), status, "");
            block.add(entry.value(), entry.status(), entry.cause());
            model.put(r, entry);
          }
          blocks.add(block);
        }
        folder.store().put(blocks);
        int from = model.firstKey() + 1;
        int to = model.lastKey();
        List<Map.Entry<Integer, Entry>> read = new ArrayList<>();
        folder
            .store()
            .read(
                cell,
                from,
                to,
                block -> {
                  for (int r = block.first(); r < block.end(); r++) {
                    read.add(
                        Map.entry(r, new Entry(block.value(r), block.status(r), block.cause(r))));
                  }
                });
        assertEquals(List.copyOf(model.subMap(from, to).entrySet()), read);
        RangeSet<Integer> settled = folder.store().settled(cell);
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
    assertEquals(field, SeriesColumns.inert(text));
  }
}
