package org.quadbench.acceptance.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.acceptance.Cli;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Rng;

/** The commands on a data set. */
class DataRunTest {
  @TempDir Path folder;
  private Path suite;
  private Path data;

  @BeforeEach
  void writeTheSuite() throws IOException {
    data = Files.copy(Path.of("src/test/resources/data/nine.csv"), folder.resolve("d.csv"));
    suite =
        Files.writeString(
            folder.resolve("s.yaml"),
            """
            measures: {data: {path: d.csv}}
            kernels: {gaussian: {lengthscale: median}}
            sizes: [2, 4]
            repetitions: 6
            methods:
              - {sampler: [iid, dpp, cvs, rpcholesky, greedy, leverage], estimator: okq}
              - {sampler: dpp, estimator: [ez, kbiq, bh]}
              - {sampler: [thinning, herding], estimator: uniform}
              - {sampler: recombination, estimator: given}
            """);
  }

  private static Cli succeed(Object... arguments) {
    Cli done = Cli.run(arguments);
    assertEquals(0, done.status(), done.err());
    return done;
  }

  private String run(String out, Object... more) {
    Object[] common = {"run", suite, "--no-figures", "--out", folder.resolve(out)};
    return succeed(Stream.concat(Stream.of(common), Stream.of(more)).toArray()).err();
  }

  private String export(String out) {
    return succeed("export", folder.resolve(out)).out();
  }

  @Test
  void shardsAndVerifyAgreeWithOneRunAndAChangedFileStartsAfresh() throws IOException {
    assertTrue(run("whole").contains("left out the text or empty column 'name'"));
    run("one", "--shard", "1/2", "--threads", 1);
    run("two", "--shard", "2/2");
    succeed(
        "merge", "--out", folder.resolve("merged"), folder.resolve("one"), folder.resolve("two"));
    String before = export("whole");
    assertEquals(before, export("merged"));

    Files.writeString(data, Files.readString(data).replace("0.25", "0.75"));
    succeed("verify", folder.resolve("whole"), "--all");
    run("whole");
    run("fresh");
    assertNotEquals(before, export("whole"));
    assertEquals(export("fresh"), export("whole"));
  }

  @Test
  void ruleGivesTheRowsWithTheirNumbersAndReadsThemBack() throws IOException {
    Cli rule = rule("recombination", "-n", 3);
    List<String> lines = rule.out().lines().toList();
    assertEquals("row,x1,x2,x3,weight", lines.get(0));
    assertEquals(4, lines.size());
    for (String line : lines.subList(1, 4)) {
      String row = Files.readAllLines(data).get(Integer.parseInt(line.split(",", -1)[0]));
      assertEquals(
          row.substring(row.indexOf(',')),
          line.substring(line.indexOf(','), line.lastIndexOf(',')));
    }
    Path printed = Files.writeString(folder.resolve("rule.csv"), rule.out());
    assertEquals(rule, rule("file: {path: '" + printed + "'}"));

    Files.writeString(printed, "x1,x2,x3,weight\n1,1,7,1\n");
    Cli between = rule("file: {path: '" + printed + "'}");
    assertFalse(between.out().contains("row"));
    assertTrue(between.err().startsWith("wce2 = 0."), between.err());
  }

  private Cli rule(String sampler, Object... more) {
    Object[] common = {
      "rule",
      "--measure",
      "data: {path: '" + data + "'}",
      "--kernel",
      "matern",
      "--sampler",
      sampler,
      "--estimator",
      "given"
    };
    return succeed(Stream.concat(Stream.of(common), Stream.of(more)).toArray());
  }

  /** A curved ridge and a small far cluster. {@code -Dsample.update} writes the file again. */
  @Test
  void theShippedSampleIsWhatItsFormulaGives() throws IOException {
    Rng rng = Rng.keyed("compression");
    StringBuilder text = new StringBuilder("x,y\n");
    for (int i = 0; i < 3000; i++) {
      double u = rng.normal();
      double v = rng.normal();
      boolean far = rng.uniform() < 0.15;
      double x = far ? 30 + 4 * u : 10 * u;
      double y = far ? 2 + v : 0.8 * u * u + v;
      text.append(Decimal.of(x, 4)).append(',').append(Decimal.of(y, 4)).append('\n');
    }
    Path shipped = Path.of("../suites/compression.csv");
    if (System.getProperty("sample.update") != null) {
      Files.writeString(shipped, text);
    }
    assertEquals(text.toString().lines().toList(), Files.readAllLines(shipped));
  }

  @Test
  void theAxesOfNodesHaveTheNamesOfTheChosenColumns() throws IOException {
    Files.writeString(data, "depth,site,salinity\n1,a,30\n2,b,35\n4,c,31\n");
    Files.writeString(
        suite,
        """
      measures: {data: {path: d.csv, columns: [salinity, depth]}}
      kernels: gaussian
      sizes: [2]
      repetitions: 1
      methods: [{sampler: iid, estimator: uniform}]
      figures: [{name: nodes, kind: nodes}]
      """);
    succeed("run", suite, "--out", folder.resolve("out"));
    List<String> svg = Files.readAllLines(folder.resolve("out/figures/nodes.svg"));
    assertTrue(
        svg.stream().anyMatch(line -> line.contains(">salinity<") && !line.contains("rotate")));
    assertTrue(svg.stream().anyMatch(line -> line.contains(">depth<") && line.contains("rotate")));
  }
}
