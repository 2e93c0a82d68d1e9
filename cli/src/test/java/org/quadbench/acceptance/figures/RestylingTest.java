package org.quadbench.acceptance.figures;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.acceptance.Cli;

/** From the commands to the files of a paper. */
class RestylingTest {
  private static final String SUITE =
      """
      repetitions: 4
      sizes: [5, 10, 50, 100]
      kernels: [periodic-sobolev: {order: 2}]
      targets: [e1]
      methods:
        - {sampler: dpp, estimator: ez, label: EZQ}
        - {sampler: dpp, estimator: okq, assumes: {periodic-sobolev: {order: 1}}, style: {color: "#111111"}}
        - {sampler: dpp, estimator: okq, assumes: {periodic-sobolev: {order: 3}}, style: {color: "#222222"}}
      figures: [{name: own, width: 3in}]
      """;

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private String read(String path) throws IOException {
    return Files.readString(folder.resolve("out").resolve(path));
  }

  private static void succeed(Object... arguments) {
    Cli done = Cli.run(arguments);
    assertEquals(0, done.status(), done.err());
  }

  @Test
  void theDocsExampleRestylesAFinishedRun() throws IOException {
    Path out = folder.resolve("out");
    succeed("run", file("suite.yaml", SUITE), "--out", out, "--no-figures");
    byte[] summary = Files.readAllBytes(out.resolve("summary.csv"));
    String docs = Files.readString(Path.of("../docs/figures.md"));
    int start = docs.indexOf("```yaml") + "```yaml".length();
    succeed(
        "report",
        out,
        "--suite",
        file("paper.yaml", docs.substring(start, docs.indexOf("```", start))));
    assertArrayEquals(summary, Files.readAllBytes(out.resolve("summary.csv")));
    String tex = read("figures/column.tex");
    assertTrue(
        tex.contains("{$Q_N$ (ours)}")
            && tex.contains("draw=qbD55E00")
            && tex.contains("mark=qbSTAR*"));
    assertTrue(
        tex.indexOf("draw=qb111111") > 0
            && tex.indexOf("draw=qb111111") < tex.indexOf("draw=qb222222"));
    assertTrue(read("figures/talk.svg").contains("width=\"960pt\" height=\"540pt\""));
    assertTrue(read("tables/errors.tex").contains("= 50}"));
    assertFalse(read("tables/errors.tex").contains("= 5}"));

    succeed(
        "report", out, "--suite", file("red.yaml", "methods: [{label: EZQ, style: {color: red}}]"));
    assertTrue(read("figures/own.svg").contains("#ff0000"));
    Cli wrong =
        Cli.run("report", out, "--suite", file("wrong.yaml", "methods: [{label: EZ, tex: x}]"));
    assertTrue(
        wrong.err().contains("line 1: method: is not one of the run's, whose labels are: EZQ;"),
        wrong.err());
  }

  @Test
  void entriesOfOneMethodAddUpAndASmallFileKeepsWhatItLeavesOut() throws IOException {
    Path out = folder.resolve("out");
    String suite =
        """
        repetitions: 2
        kernels: matern
        methods:
          - {sampler: iid, estimator: uniform, label: A, sizes: 2}
          - {sampler: iid, estimator: uniform, label: A, sizes: 4, style: {color: "#123456"}}
        """;
    succeed("run", file("suite.yaml", suite), "--out", out, "--no-figures");
    succeed("report", out, "--suite", file("small.yaml", "methods: [{label: A, tex: '$Q_A$'}]"));
    assertTrue(read("figures/wce2.tex").contains("draw=qb123456"));
    succeed(
        "report",
        out,
        "--suite",
        file("whole.yaml", suite.replace("color: \"#123456\"", "dash: dotted")));
    assertFalse(read("figures/wce2.tex").contains("draw=qb123456"));
  }

  @Test
  void aPartialMergeSaysSoInFiguresAndTables() throws IOException {
    Path shard = folder.resolve("shard");
    succeed("run", file("suite.yaml", SUITE), "--shard", "1/2", "--out", shard);
    succeed("merge", "--partial", "--out", folder.resolve("out"), shard);
    for (String path :
        List.of("figures/own.svg", "figures/own.tex", "tables/rates.tex", "report.html")) {
      assertTrue(read(path).contains("Partial results: 24 of 48 trials."), path);
    }
  }
}
