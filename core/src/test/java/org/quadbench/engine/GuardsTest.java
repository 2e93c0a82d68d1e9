package org.quadbench.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.engine.Bench.SUITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.results.Documents;
import org.quadbench.results.Folder;
import org.quadbench.results.Results;
import org.quadbench.results.Shard;
import org.quadbench.spi.BadInput;

class GuardsTest {
  private final Bench bench = new Bench();
  @TempDir Path out;

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> hashes = new TreeMap<>();
    try (Stream<Path> files = Files.walk(out)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        hashes.put(file, Documents.hash(Files.readAllBytes(file)));
      }
    }
    return hashes;
  }

  private void assertRefused(String words, Executable... commands) throws IOException {
    Map<Path, String> before = contents();
    for (Executable command : commands) {
      String message = assertThrows(BadInput.class, command).getMessage();
      assertTrue(message.contains(words), message);
    }
    assertEquals(before, contents());
  }

  private void assertUnreadable(String words) throws IOException {
    assertRefused(
        words,
        () -> bench.run(SUITE, out),
        () -> Bench.export(out),
        () -> bench.quadbench().report(out, Optional.empty()));
  }

  @Test
  void someoneElsesFolderIsLeftAlone() throws IOException {
    Path file = Files.writeString(out.resolve("summary.csv"), "mine");
    assertUnreadable("is not a results folder");
    assertRefused(
        "is a file", () -> bench.run(SUITE, file), () -> bench.run(SUITE, file.resolve("below")));
  }

  @Test
  void aSecondRunIsRefusedWhileAReportIsNot() throws IOException {
    bench.run(SUITE, out);
    try (Folder held = Folder.claim(out, note -> {})) {
      assertRefused("another run", () -> bench.run(SUITE, held.path()));
      assertFalse(bench.quadbench().report(out, Optional.empty()).partial());
    }
    assertTrue(bench.run(SUITE, out).succeeded());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "PRAGMA user_version = 3; newer version",
        "PRAGMA application_id = 0; another program",
        "UPDATE blocks SET data = zeroblob(length(data)) WHERE rowid = 3; damaged",
        "UPDATE blocks SET first = first + 100; damaged",
        "UPDATE series SET key = key || 'x'; damaged",
        "DELETE FROM series WHERE id = 1; damaged",
        "UPDATE documents SET data = x'00' WHERE name = 'suite'; damaged",
        "DROP TABLE blocks; damaged"
      })
  void aStoreThatWasChangedIsRefused(String change, String words) throws Exception {
    bench.run(SUITE, out);
    Bench.sql(out, change);
    assertUnreadable(words);
  }

  @Test
  void aStoreThatIsCutShortOrOverwrittenIsRefused() throws IOException {
    bench.run(SUITE, out);
    Path store = out.resolve(Folder.STORE);
    byte[] whole = Files.readAllBytes(store);
    byte[] text = new byte[whole.length];
    Arrays.fill(text, (byte) 'x');
    for (byte[] broken : List.of(Arrays.copyOf(whole, whole.length / 2), new byte[0], text)) {
      Files.write(store, broken);
      assertUnreadable("damaged");
    }
  }

  @Test
  void oldOutputsGoAndTheUsersFilesStay() throws IOException {
    bench.run(SUITE, out);
    Path mine = Files.writeString(out.resolve("figures/Mine.txt"), "mine");
    bench.run(SUITE.replace("Toys", "Edited"), out);
    assertFalse(Files.exists(out.resolve("figures/Toys.txt")));
    Path edited = Files.writeString(out.resolve("figures/Edited.txt"), "edited");
    String message =
        assertThrows(BadInput.class, () -> bench.run(SUITE.replace("Toys", "Mine"), out))
            .getMessage();
    assertTrue(message.contains("Mine.txt"), message);
    assertEquals("mine", Files.readString(mine));
    assertEquals("edited", Files.readString(edited));
  }

  @Test
  void withoutFiguresTheOldOnesStayOnlyWhileTheyAreCurrent() throws IOException {
    bench.run(SUITE, out);
    RunOptions plain = new RunOptions(out, 1, Shard.WHOLE, false, Progress.NONE);
    bench.quadbench().run(bench.plan(SUITE), plain);
    assertTrue(Files.exists(out.resolve("figures/Toys.txt")));
    bench.quadbench().run(bench.plan(SUITE.replace("ns: 10", "ns: 11")), plain);
    assertFalse(Files.exists(out.resolve("figures/Toys.txt")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"../outside.txt", Folder.STORE})
  void aFormatThatFailsCostsOnlyItsOwnFiles(String path) throws IOException {
    bench.formats =
        List.of((report, output) -> output.put(path, new byte[1]), bench.formats.get(0));
    Results results = bench.run(SUITE, out.resolve("in"));
    assertFalse(results.succeeded());
    assertTrue(results.notes().contains(path), results.notes());
    assertFalse(Files.exists(out.resolve("outside.txt")));
    assertTrue(Files.exists(out.resolve("in/figures/Toys.txt")));
  }
}
