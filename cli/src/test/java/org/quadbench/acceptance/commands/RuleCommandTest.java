package org.quadbench.acceptance.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.acceptance.Cli;

class RuleCommandTest {
  private static Cli rule(String kernel, String sampler, String estimator, Object... more) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "rule", "--kernel", kernel, "--sampler", sampler, "--estimator", estimator),
                Stream.of(more))
            .toArray());
  }

  private static double wce2(Cli rule) {
    return Double.parseDouble(rule.err().substring("wce2 = ".length(), rule.err().indexOf(',')));
  }

  /** wce2 = 2ζ(2)/N² = π²/48. */
  @Test
  void printsTheMidpointRule() {
    assertEquals(
        new Cli(
            0,
            "x1,weight\n0.125,0.25\n0.375,0.25\n0.625,0.25\n0.875,0.25\n",
            "wce2 = 0.2056168, wce = 0.4534498\n"),
        rule("periodic-sobolev: {order: 1}", "grid", "uniform", "-n", 4));
  }

  @Test
  void whatIsPrintedReadsBackWithTheSameError(@TempDir Path folder) throws IOException {
    String kernel = "gaussian: {lengthscale: 0.5}";
    Cli printed = rule(kernel, "iid", "okq", "-n", 50);
    assertTrue(printed.err().contains("regularised"), printed.err());
    Path file = Files.writeString(folder.resolve("rule.csv"), printed.out());
    Cli again = rule(kernel, "file: {path: '" + file + "'}", "given");
    assertEquals(printed.out(), again.out());
    assertEquals(wce2(printed), wce2(again), 2e-6 * wce2(printed));
  }

  @Test
  void isTheFirstRepetitionOfASuiteWithThatSeed(@TempDir Path folder) throws IOException {
    String text =
        "seed: 7\nsizes: 9\nrepetitions: 1\nkernels: {periodic-sobolev: {order: 2}}\ntargets: e3\nmethods: {sampler: dpp, estimator: ez}";
    Path suite = Files.writeString(folder.resolve("s.yaml"), text);
    assertEquals(0, Cli.run("run", suite, "--out", folder.resolve("out"), "--no-figures").status());
    String[] row =
        Cli.run("export", folder.resolve("out")).out().lines().toList().get(1).split(",", -1);
    double stored = Double.parseDouble(row[row.length - 3]);
    Cli rule =
        rule("periodic-sobolev: {order: 2}", "dpp", "ez", "-n", 9, "--seed", 7, "--target", "e3");
    assertEquals(stored, wce2(rule), 2e-6 * stored);
  }

  @Test
  void aKernelWithoutValuesGivesARuleWithoutAnError() {
    Cli rule = rule("jacobi: {a: 0, b: 0, dimension: 2}", "gauss", "given", "-n", 4);
    assertEquals(List.of(0, ""), List.of(rule.status(), rule.err()));
    assertTrue(rule.out().startsWith("x1,x2,weight\n"), rule.out());
  }

  @Test
  void aRuleThatDoesNotExistIsAFailure(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("twice.csv"), "x1\n0.3\n0.3\n");
    Cli rule = rule("periodic-sobolev: {order: 1}", "file: {path: '" + file + "'}", "ez");
    assertEquals(List.of(1, ""), List.of(rule.status(), rule.out()));
    assertTrue(rule.err().contains("there is no such rule"), rule.err());
  }

  @Test
  void namesWhatMustChange() {
    String sobolev = "periodic-sobolev: {order: 1, dimension: 2}";
    for (Map.Entry<String, Cli> refusal :
        List.of(
            Map.entry("with -n", rule(sobolev, "iid", "ez")),
            Map.entry("from 1 to 16777216", rule(sobolev, "iid", "ez", "-n", 0)),
            Map.entry("of memory", rule(sobolev, "iid", "okq", "-n", 100_000)),
            Map.entry("grid needs", rule(sobolev, "grid", "ez", "-n", 5)),
            Map.entry("ez needs a kernel", rule("matern", "iid", "ez", "-n", 5)),
            Map.entry(
                "the target e2 needs", rule("matern", "iid", "okq", "-n", 5, "--target", "e2")),
            Map.entry("did you mean 'okq'", rule("nothing", "iid", "oqk", "-n", 5)),
            Map.entry(
                "sweeps over 2",
                rule("periodic-sobolev: {order: [1, 2]}", "iid", "ez", "-n", 5)))) {
      assertEquals(2, refusal.getValue().status(), refusal.toString());
      assertTrue(refusal.getValue().err().contains(refusal.getKey()), refusal.toString());
    }
  }
}
