package org.quadbench.acceptance.conclusions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.acceptance.Cli;

/** Estimates of an integral that agree to several digits. */
class EstimatesTest {
  @TempDir Path root;

  /** A stratified rule on a smooth function has the standard deviation N^−1.5. */
  @Test
  void theirSpreadHasARateAndTheirIntervalTwoEnds() throws IOException {
    Path suite =
        Files.writeString(
            root.resolve("suite.yaml"),
            """
            measures: uniform
            sizes: [16, 256]
            repetitions: 200
            methods: {sampler: latin, estimator: uniform}
            metrics: {estimate: {integrand: {genz-gaussian: {a: 3}}}}
            tables: {sizes: [256]}
            figures: {name: spread, statistic: sd}
            """);
    Path out = root.resolve("out");
    Cli run = Cli.run("run", suite, "--out", out);
    assertEquals(0, run.status(), run.err());
    String figure = Files.readString(out.resolve("figures/spread.svg"));
    assertTrue(figure.contains(">−1.5<"), "the legend has the rate");
    String table = Files.readString(out.resolve("tables/errors.tex"));
    String caption = Files.readString(out.resolve("figures/captions/spread.tex"));
    assertTrue(caption.contains("genz-gaussian (a = 3)"), caption);
    Matcher interval = Pattern.compile("\\[([\\d.]+), ([\\d.]+)]").matcher(table);
    assertTrue(interval.find(), table);
    assertNotEquals(interval.group(1), interval.group(2));
  }

  @Test
  void aLowerEstimateIsNoWin() throws IOException {
    Run run =
        Run.of(
            root,
            """
        measures: uniform
        sizes: 16
        repetitions: 20
        methods: {sampler: [iid, latin], estimator: uniform}
        metrics: [estimate: {integrand: bump}, squared-error: {integrand: bump}]
        """);
    assertEquals(List.of("squared-error"), run.column("comparisons.csv", "metric"));
    assertEquals(
        List.of(),
        run.curves().stream()
            .filter(curve -> curve.name().metric().equals("estimate"))
            .flatMap(curve -> curve.comparisons().stream())
            .toList());
  }

  @Test
  void aSignedErrorIsRankedByItsMeanMagnitude() throws IOException {
    Run run =
        Run.of(
            root,
            """
            measures: uniform
            sizes: 16
            repetitions: 20
            methods: {sampler: iid, estimator: uniform}
            metrics: {error: {integrand: bump}}
            """);
    double magnitude =
        run.exported("value").stream()
            .mapToDouble(value -> Math.abs(Double.parseDouble(value)))
            .average()
            .orElseThrow();
    assertEquals(
        magnitude, run.results().report().rankings().get(0).places().get(0).score().mean(), 1e-12);
  }
}
