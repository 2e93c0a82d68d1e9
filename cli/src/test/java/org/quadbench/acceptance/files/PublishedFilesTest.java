package org.quadbench.acceptance.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.Quadbench;
import org.quadbench.catalogue.Inputs;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Target;
import org.quadbench.suite.SuiteFile;
import org.quadbench.trial.Trials;

/** Files in the layouts that other tools write, or that rules are published in. */
class PublishedFilesTest {
  private static final Quadbench QUADBENCH = Quadbench.load(List.of());

  private static Series series(String kernel, String file, String estimator, String metric) {
    String text =
        "kernels: [%s]\nmetrics: [%s]\nmethods: {sampler: {file: {path: %s}}, estimator: %s}"
            .formatted(kernel, metric, file, estimator);
    SuiteFile suite = new SuiteFile("s", "s", text, Inputs.in(Path.of("src/test/resources/files")));
    return QUADBENCH.plan(suite, OptionalInt.empty()).series().get(0);
  }

  private static double value(Series series, Nodes nodes) {
    return new Trials(nodes, 0)
        .evaluate(
            series.kernel().plugin(),
            series.estimator().plugin(),
            Target.ONE,
            series.metric().plugin())
        .value();
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          matern: {dimension: 2} | blocks.dat, sets: blocks | uniform | 0.05562565 0.01753374 0.04162454
          gaussian: {dimension: 2} | size-line.dat, skip: 1 | uniform | 0.1006476
          matern | legendre-4.csv, domain: [-1, 1], normalise: true | given | 0.0002423
          matern | no-header.asc, columns: [x1, weight] | given | 0.0006889457
          gaussian | hermite_x.dat, weights: hermite_w.dat | given | 0.01117217
          matern | comment-header.dat | given | 0.0006889457
          gaussian | fortran-exponent.dat | given | 0.01117217
          matern: {dimension: 2} | nodes.npy | uniform | 0.02294779
          """)
  void aFileGivesItsRightError(String kernel, String file, String estimator, String errors) {
    Series series = series(kernel, file, estimator, "wce2");
    List<Nodes> sets = series.sampler().plugin().sets();
    List<String> expected = List.of(errors.split(" "));
    assertEquals(expected.size(), sets.size());
    for (int i = 0; i < sets.size(); i++) {
      double lastDigit = new BigDecimal(expected.get(i)).ulp().doubleValue();
      assertEquals(Double.parseDouble(expected.get(i)), value(series, sets.get(i)), lastDigit / 2);
    }
  }

  @Test
  void gaussLegendreWeightsAreNormalised() {
    Series series =
        series(
            "jacobi",
            "legendre-6.csv, normalise: true",
            "given",
            "error: {integrand: {genz-gaussian: {a: 1}}}");
    assertEquals(-8.846e-11, value(series, series.sampler().plugin().sets().get(0)), 5e-15);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          matern: {dimension: 2} | blocks.dat | 5 | sets: blocks
          matern | octave.dat | 10 | sets: blocks
          gaussian: {dimension: 2} | size-line.dat | 1 | skip: 1
          matern | hash-label.csv | 2 | comments: false
          matern | first-row.csv | 1 | skip: 1
          jacobi | legendre-6.csv | 2 | normalise: true
          matern | legendre-4.csv | 2 | domain: [a, b]
          matern | no-header.asc | 1 | columns: [x1, weight]
          """)
  void aDoubtIsRefusedWithItsLineAndWhatSettlesIt(
      String kernel, String file, int line, String parameter) {
    String message =
        assertThrows(BadInput.class, () -> series(kernel, file, "uniform", "weight-norm"))
            .getMessage();
    assertTrue(message.contains(file + ":" + line + ": ") && message.contains(parameter), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"n-and-repetition.csv | 2 2 3", "hash-label.csv, comments: false | 2 3"})
  void columnsPartTheSets(String file, String sizes) {
    assertEquals(
        Stream.of(sizes.split(" ")).map(Integer::valueOf).toList(),
        series("matern", file, "uniform", "wce2").sampler().plugin().sets().stream()
            .map(Nodes::size)
            .toList());
  }

  @Test
  void aGlobGivesASetForEachFileAndIsKeyedByThemAll(@TempDir Path folder) throws IOException {
    Path runs = Files.createDirectories(folder.resolve("runs/a"));
    for (int i : new int[] {10, 9, 1}) {
      Files.writeString(runs.resolve("set" + i + ".txt"), "0.0" + i + "\n0.5\n");
    }
    Files.writeString(runs.resolve(".set2.txt"), "an editor's copy");
    Path suite =
        Files.writeString(
            folder.resolve("s.yaml"),
            "kernels: matern\nmethods: {sampler: {file: {path: 'runs/?/*.txt'}}, estimator: okq}");
    Plan plan = QUADBENCH.plan(suite.toString());
    List<Nodes> sets = plan.series().get(0).sampler().plugin().sets();
    assertEquals(
        List.of(0.01, 0.09, 0.010),
        IntStream.range(0, sets.size()).mapToObj(i -> sets.get(i).point(0)[0]).toList());

    Plan kept =
        QUADBENCH.plan(SuiteFile.of("s", plan.source(), plan.inputs()), OptionalInt.empty());
    assertEquals(plan.series().get(0).key(), kept.series().get(0).key());
    Files.writeString(runs.resolve("set9.txt"), "0.1\n0.5\n");
    assertNotEquals(
        plan.series().get(0).key(), QUADBENCH.plan(suite.toString()).series().get(0).key());
  }
}
