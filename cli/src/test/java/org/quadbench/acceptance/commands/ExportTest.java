package org.quadbench.acceptance.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Cli;

class ExportTest {
  @TempDir static Path root;

  @BeforeAll
  static void run() throws IOException {
    run(
        "first",
        """
        repetitions: 3
        sizes: [4, 7]
        kernels: [{matern: {dimension: [1, 2]}}, gaussian]
        metrics: [wce2, weight-norm]
        methods:
          - {sampler: iid, estimator: okq, label: '#1'}
          - {sampler: iid, estimator: uniform, label: a=b}
        """);
  }

  private static void run(String name, String suite) throws IOException {
    Path file = Files.writeString(root.resolve(name + ".yaml"), suite);
    Cli run = Cli.run("run", file, "--out", root.resolve(name), "--no-figures");
    assertEquals(0, run.status(), run.err());
  }

  private static Cli export(String folder, String options) {
    Stream<String> words = Stream.of(options.split(" ", -1)).filter(word -> !word.isEmpty());
    return Cli.run(
        Stream.concat(
                Stream.of("export", root.resolve(folder)),
                words.map(word -> word.startsWith("--") ? word : "--filter=" + word))
            .toArray());
  }

  private static List<Double> values(Cli export) {
    List<String[]> rows = export.out().lines().map(line -> line.split(",", -1)).toList();
    int column = List.of(rows.get(0)).indexOf("value");
    return rows.stream().skip(1).map(row -> Double.parseDouble(row[column])).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "kernel=gaussian, 24, ^gaussian.*",
    "method=a=b dimension=2.0, 12, 'matern,iid,uniform,.*'",
    "Metric=WCE2 n=7 repetition=0 repetition=2, 12, '.*,wce2,.*,7,[02],.*'",
    "label=#1 kernel=gaussian kernel=matern, 36, '.*,#1,.*'"
  })
  void aFilterKeepsJustItsRowsOfTheWholeTable(String filters, int count, String pattern) {
    List<String> whole = export("first", "").out().lines().toList();
    List<String> rows = export("first", filters).out().lines().toList();
    assertEquals(1 + count, rows.size());
    assertEquals(whole.stream().filter(rows::contains).toList(), rows);
    assertTrue(rows.stream().skip(1).allMatch(row -> row.matches(pattern)), rows.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "gaussian, takes FACET=VALUE",
    "kernal=gaussian, did you mean 'kernel'",
    "n=5, 'The values are: 4, 7'",
    "repetition=first, a number from 0",
    "kernel=gaussian dimension=2, no trial matches",
    "--nodes, one dimension"
  })
  void aFilterThatSelectsNothingIsAMistake(String filters, String words) {
    Cli export = export("first", filters);
    assertEquals(List.of(2, ""), List.of(export.status(), export.out()));
    assertTrue(export.err().contains(words), export.err());
  }

  @Test
  void nodesReadBackToTheSameValues() throws IOException {
    String filters = "dimension=2 label=#1";
    Cli nodes = export("first", filters + " --nodes");
    assertEquals(List.of(0, ""), List.of(nodes.status(), nodes.err()));
    assertEquals(1 + 3 * (4 + 7), nodes.out().lines().count());
    Files.writeString(root.resolve("nodes.csv"), nodes.out());
    run(
        "again",
        """
        kernels: {matern: {dimension: 2}}
        methods: {sampler: {file: {path: nodes.csv}}, estimator: [given, okq]}
        """);

    List<Double> stored = values(export("first", filters + " metric=wce2"));
    assertEquals(stored, values(export("again", "estimator=okq")));
    List<Double> given = values(export("again", "estimator=given"));
    for (int i = 0; i < stored.size(); i++) {
      assertEquals(stored.get(i), given.get(i), 2e-6 * stored.get(i));
    }
  }

  @Test
  void everyRuleIsASetOfItsOwn() {
    List<String> sets =
        export("first", "dimension=1 n=4 repetition=0 --nodes")
            .out()
            .lines()
            .skip(1)
            .map(row -> row.substring(0, row.indexOf(",4,0,")))
            .toList();
    assertEquals(4 * 4, sets.size());
    assertEquals(4, sets.stream().distinct().count());
  }
}
