package org.quadbench.acceptance.accuracy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.opencsv.CSVReaderHeaderAware;
import com.opencsv.exceptions.CsvValidationException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Cli;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Scored;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Status;
import org.quadbench.trial.Outcome;

/** The values in {@code reference/}, which come from ball arithmetic. */
class ExactValuesTest {
  private static final Path REFERENCE = Path.of("src/test/resources/reference").toAbsolutePath();

  private static List<Map<String, String>> rows(String csv)
      throws IOException, CsvValidationException {
    List<Map<String, String>> rows = new ArrayList<>();
    try (CSVReaderHeaderAware reader = new CSVReaderHeaderAware(new StringReader(csv))) {
      for (Map<String, String> row = reader.readMap(); row != null; row = reader.readMap()) {
        rows.add(row);
      }
    }
    return rows;
  }

  @Test
  void everyWorstCaseErrorMatchesThroughTheFileSampler(@TempDir Path folder)
      throws IOException, CsvValidationException {
    Map<List<String>, List<Map<String, String>>> cases =
        rows(Files.readString(REFERENCE.resolve("wce2.csv"))).stream()
            .collect(Collectors.groupingBy(row -> List.of(row.get("nodes"), row.get("kernel"))));
    int matched = 0;
    for (List<Map<String, String>> expected : cases.values()) {
      Path suite = folder.resolve("suite.yaml");
      Path out = folder.resolve("out" + matched);
      Files.write(
          folder.resolve("nodes.csv"),
          Files.readAllBytes(REFERENCE.resolve(expected.get(0).get("nodes"))));
      Files.writeString(
          suite,
          """
          kernels: [%s]
          targets: %s
          methods: [{sampler: {file: {path: nodes.csv}}, estimator: [uniform, ez, kbiq, okq]}]
          """
              .formatted(
                  expected.get(0).get("kernel"),
                  expected.stream().map(row -> row.get("target")).distinct().toList()));
      Cli run = Cli.run("run", suite, "--out", out, "--no-figures");
      assertEquals(0, run.status(), run.err());
      Map<String, Map<String, String>> found =
          rows(Cli.run("export", out).out()).stream()
              .collect(
                  Collectors.toMap(row -> row.get("estimator") + row.get("target"), row -> row));
      for (Map<String, String> row : expected) {
        Map<String, String> trial = found.get(row.get("estimator") + row.get("target"));
        assertEquals("ok", trial.get("status"), row.toString());
        assertEquals(
            1,
            Double.parseDouble(trial.get("value")) / Double.parseDouble(row.get("wce2")),
            1e-6,
            row.toString());
        matched++;
      }
    }
    assertEquals(284, matched);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/reference/expectations.csv", numLinesToSkip = 1)
  void everyExactMeanMatches(
      String kernel, String sampler, String estimator, String target, int n, double mean) {
    assertEquals(1, expected(kernel, sampler, estimator, target, n) / mean, 1e-9);
  }

  private static double expected(
      String kernel, String sampler, String estimator, String target, int n) {
    Kernel made = Named.kernel(kernel);
    return Named.metric("wce2", made)
        .expected(
            Named.estimator(estimator, made),
            Named.sampler(sampler, made).law(),
            Named.target(target),
            n)
        .orElseThrow();
  }

  /**
   * For σ_m = σ_1 q^(m−1), E_N = σ_1^N q^(N(N−1)/2)/(q;q)_N, so index 1 is left out with chance
   * q^N.
   */
  @ParameterizedTest
  @CsvSource({"0.5, 1", "0.5, 300", "0.05, 40", "30, 8"})
  void volumeSamplingHasEulersClosedFormForAGeometricSpectrum(String lengthscale, int n) {
    String kernel = "gaussian: {lengthscale: " + lengthscale + "}";
    double sigma =
        Named.kernel(kernel)
            .require(Capability.SPECTRUM)
            .eigenvalue(n, Precision.DOUBLE)
            .doubleValue();
    assertEquals(1, expected(kernel, "cvs", "okq", "e1", n) / sigma, 1e-9);
  }

  /** One node is drawn from ω, so the mean is ‖μ_1‖² − ∫ μ_1² dω. */
  @Test
  void volumeSamplingSumsTheWholeExpansionOfOne() {
    double mean = Math.sqrt(1.0 / 3) - 0.5 * Math.sqrt(0.5);
    assertEquals(1, expected("gaussian: {lengthscale: 1}", "cvs", "okq", "one", 1) / mean, 1e-9);
  }

  @ParameterizedTest
  @CsvSource({
    "3, 512, wce2, 1.1295e-16",
    "1, 4, wce2, 0.205617",
    "1, 4, wce, 0.453450",
    "3, 4096, wce2, 4.30861e-22"
  })
  void theMidpointRuleHasTwiceZetaOverNToThe2s(int order, int n, String metric, double value) {
    Outcome outcome =
        Scored.draw("periodic-sobolev: {order: " + order + "}", "grid", n)
            .outcome("uniform", "one", metric);
    assertEquals(Status.OK, outcome.status());
    assertEquals(1, outcome.value() / value, 5e-5);
  }

  /**
   * On a grid the product kernel's error is (1 + 2ζ(2)/m²)² − 1; these nodes are too many to hold
   * K.
   */
  @Test
  void aLargeGridIsScoredTileByTile() {
    double axis = Math.PI * Math.PI / 3 / (50 * 50);
    double value =
        Scored.draw("periodic-sobolev: {order: 1, dimension: 2}", "grid", 2500)
            .wce2("uniform", "one");
    assertEquals(1, value / (axis * (2 + axis)), 1e-6);
  }

  @Property(seed = "4", tries = 20)
  void aShiftLeavesThePeriodicErrorUnchanged(@ForAll @IntRange(min = 1, max = 1023) int shift) {
    Rng rng = Rng.keyed("shift");
    double[] x = DoubleStream.generate(() -> rng.nextInt(1 << 30) * 0x1p-30).limit(25).toArray();
    double[] shifted = Arrays.stream(x).map(t -> (t + shift / 1024.0) % 1).toArray();
    for (String estimator : List.of("uniform", "ez", "okq", "nonnegative")) {
      String kernel = "periodic-sobolev: {order: 3}";
      assertEquals(
          1,
          Scored.at(kernel, shifted).wce2(estimator, "one")
              / Scored.at(kernel, x).wce2(estimator, "one"),
          2e-6);
    }
  }
}
