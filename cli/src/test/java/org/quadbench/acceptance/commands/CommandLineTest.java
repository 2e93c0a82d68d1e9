package org.quadbench.acceptance.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Cli;
import org.quadbench.cli.Main;

class CommandLineTest {
  @Test
  void helpAndVersionAreData() {
    assertTrue(Cli.run("--version").out().matches("quadbench \\d+\\.\\d+\\.\\d+\\S*\\R"));
    assertTrue(Cli.run("--help").out().contains("Examples:"));
    assertEquals(Cli.run("rule", "--help"), Cli.run("help", "rule"));
    String script = Cli.run("completion").out();
    assertTrue(Stream.of("--estimator", "--plugins", "ez-figure1").allMatch(script::contains));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chekc|check",
        "check|SUITE",
        "list --plugin x|--plugins",
        "list halten|did you mean 'halton'?",
        "check gone.yaml|no file gone.yaml"
      })
  void misuseHasStatus2AndNoStackTrace(String words, String hint) {
    Cli cli = Cli.run((Object[]) words.split(" ", -1));
    assertEquals(List.of(2, ""), List.of(cli.status(), cli.out()));
    assertTrue(cli.err().contains(hint) && !cli.err().contains("\tat "), cli.err());
  }

  @Test
  void noCommandShowsTheUsageAsAMessage() {
    Cli cli = Cli.run();
    assertEquals(List.of(2, ""), List.of(cli.status(), cli.out()));
    assertTrue(cli.err().contains("Commands:"), cli.err());
  }

  @Test
  void verboseShowsTheStackTrace() {
    assertTrue(Cli.run("check", "gone.yaml", "--verbose").err().contains("\tat "));
  }

  @Test
  void outputThatIsLostIsAFailure() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    assertEquals(1, Main.run(closed, new ByteArrayOutputStream(), "list"));
  }

  @Test
  void checkCountsTheHeadlineSuite() {
    Cli check = Cli.run("check", "ez-figure1");
    assertEquals(List.of(0, ""), List.of(check.status(), check.err()));
    assertTrue(
        check.out().contains(2 * 3 * 3 + " series, " + 18 * 96 * 1000 + " trials"), check.out());
  }

  @Test
  void checkRefusesTheRepetitionsThatRunWouldAndAdvisesEnough(@TempDir Path folder)
      throws IOException {
    String text =
        "{kernels: matern, methods: {sampler: iid, estimator: uniform}, sizes: 2, repetitions: 1e9}";
    Path suite = Files.writeString(folder.resolve("s.yaml"), text);
    Cli check = Cli.run("check", suite);
    assertEquals(2, check.status());
    assertEquals(check.err(), Cli.run("run", suite, "--out", folder.resolve("out")).err());
    Matcher sizes = Pattern.compile("heap of (\\d+) MB.*-Xmx(\\d+)g").matcher(check.err());
    assertTrue(sizes.find(), check.err());
    assertTrue(1024 * Long.parseLong(sizes.group(2)) > Long.parseLong(sizes.group(1)), check.err());
  }

  @Test
  void checkSaysWhatIsSkippedAndRefusesWhatCannotFit(@TempDir Path folder) throws IOException {
    String text =
        "kernels: [matern, periodic-sobolev: {order: 2, dimension: 2}]\nmethods: {sampler: iid, estimator: [ez, okq]}\nsizes: 1e5";
    Cli check = Cli.run("check", Files.writeString(folder.resolve("s.yaml"), text));
    assertTrue(
        check.out().contains("skipped ez on matern: ez needs a kernel with"), check.toString());
    assertEquals(2, check.status());
    assertTrue(check.err().contains("at N = 100000 needs about"), check.err());
  }
}
