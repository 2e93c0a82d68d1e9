package org.quadbench.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Stored trials are reused while the revisions of their plugins and of the arithmetic stand, so
 * numbers may change only with one of those. The digests guard against change; other tests say
 * whether the numbers are right.
 */
class GoldenTest {
  private static final Path FILE = Path.of("src/test/resources/golden/digests.csv");
  private static final String UPDATE =
      "mvn -q -Dquick -pl cli -am test -Dtest=GoldenTest -Dgolden.update";

  @Test
  void numbersChangeOnlyWithARevision() throws IOException {
    SortedMap<String, Golden> stored = read();
    SortedMap<String, Golden> current = Fingerprint.ofBuiltInPlugins();
    List<String> silent =
        current.keySet().stream()
            .filter(
                name ->
                    stored.containsKey(name)
                        && current.get(name).silentlyReplaces(stored.get(name)))
            .toList();
    assertEquals(
        List.of(),
        silent,
        "These give other numbers. Raise their revisions or Revisions.ARITHMETIC, then run: "
            + UPDATE);
    if (Boolean.getBoolean("golden.update")) {
      write(current);
    } else {
      assertTrue(
          stored.equals(current), () -> "Run: " + UPDATE + "\n" + Maps.difference(stored, current));
    }
  }

  private static SortedMap<String, Golden> read() throws IOException {
    SortedMap<String, Golden> stored = new TreeMap<>();
    List<String> lines = Files.exists(FILE) ? Files.readAllLines(FILE) : List.of();
    lines.stream()
        .skip(1)
        .map(line -> line.split(",", -1))
        .forEach(
            cells ->
                stored.put(cells[0], new Golden(Integer.parseInt(cells[1]), cells[2], cells[3])));
    return stored;
  }

  private static void write(SortedMap<String, Golden> digests) throws IOException {
    StringBuilder text = new StringBuilder("plugin,revision,setting,numbers\n");
    digests.forEach(
        (name, d) ->
            text.append(name + "," + d.revision() + "," + d.setting() + "," + d.numbers() + "\n"));
    Files.writeString(FILE, text);
  }
}
