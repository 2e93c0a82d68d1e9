package org.quadbench.acceptance.conclusions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.report.Curve;
import org.quadbench.report.Curve.Rate;
import org.quadbench.report.Curve.Verdict;
import org.quadbench.report.Ranking;
import org.quadbench.spi.BadInput;

/** Suites whose plain means, rates, ranks or verdicts would mislead. */
class CasesTest {
  @TempDir Path folder;

  private Run run(String suite) {
    return Run.of(folder.resolve("out"), suite);
  }

  private static Ranking ranking(Run run) {
    return run.results().report().rankings().get(0);
  }

  @Test
  void theSurvivorOfAFailedTrialIsNoMean() throws IOException {
    Files.writeString(
        folder.resolve("failed.csv"),
        "set,x1\na,0.1\na,0.4\nb,0.1\nb,0.4\nb,0.8\nc,0.1\nc,0.1\nc,0.5\n");
    Path suite =
        Files.writeString(
            folder.resolve("failed.yaml"),
            """
            kernels: [{periodic-sobolev: {order: 2}}]
            methods: [{sampler: {file: {path: failed.csv}}, estimator: [ez, uniform]}]
            """);
    Run run = Run.of(folder.resolve("out"), Run.QUADBENCH.plan(suite.toString()));
    for (String statistic : List.of("mean", "median", "sample_mean", "geometric_mean")) {
      assertEquals(
          List.of(false, true, false, false),
          run.column("summary.csv", statistic).stream().map(String::isEmpty).toList());
    }
    assertEquals(List.of("1", "1", "1", "2"), run.column("summary.csv", "established"));
    assertEquals("", run.column("rates.csv", "rate").get(0));
    assertEquals("", run.column("comparisons.csv", "ratio").get(1));
    assertEquals(2, ranking(run).n());
  }

  @Test
  void gaussHermiteFallsGeometricallyFarBelowTheDoubles() {
    Curve curve =
        run("""
            sizes: {from: 20, to: 100, step: 20}
            kernels: [gaussian]
            methods: [{sampler: gauss, estimator: given}]
            """)
            .curve(0);
    List<Curve.Point> points = curve.points();
    assertTrue(
        IntStream.range(1, 5)
            .allMatch(i -> points.get(i).mean() < points.get(i - 1).mean() / 1e10));
    Rate rate = curve.rate().orElseThrow();
    assertTrue(rate.geometric() && rate.to() == 100 && points.get(4).mean() < 1e-60);
  }

  @Test
  void gaussHermiteIsRankedAheadOfRandomNodes() {
    Ranking ranking =
        ranking(
            run(
                """
                sizes: [10, 30, 90]
                repetitions: 3
                kernels: [gaussian]
                methods: [{sampler: gauss, estimator: [given, ez]}, {sampler: dpp, estimator: ez}]
                """));
    assertEquals(90, ranking.n());
    assertEquals(2, ranking.places().get(2).curve());
    assertEquals(OptionalInt.of(3), ranking.places().get(2).rank());
  }

  @Test
  void equalStepsHaveTheirExactRateAtAnyOrder() {
    Run run =
        run(
            """
            sizes: [100, 300, 1000]
            kernels: [{periodic-sobolev: {order: [4, 5, 6]}}]
            methods: [{sampler: [grid, lattice], estimator: uniform}]
            """);
    assertEquals(6, run.curves().size());
    for (Curve curve : run.curves()) {
      int order = Integer.parseInt(curve.name().parameters().get("kernel.order"));
      Rate rate = curve.rate().orElseThrow();
      assertTrue(rate.low() <= -2 * order && -2 * order <= rate.high(), rate::toString);
      assertEquals(-2 * order, rate.rate(), 1e-5);
      assertTrue(curve.name().sampler().equals("lattice") || curve.verdict() == Verdict.AGREES);
    }
  }

  @Test
  void monteCarloThatMissesThePeakRefutesNothingAndHasNoRate() {
    Run run =
        run(
            """
            kernels: [{periodic-sobolev: {order: 1, dimension: [10, 20, 50]}}]
            sizes: {from: 4, to: 128, count: 6}
            methods: [{sampler: iid, estimator: uniform}]
            metrics:
              - squared-error:
                  integrand: [step, bump, abs, genz-gaussian, genz-corner-peak, genz-product-peak]
              - error: {integrand: [genz-gaussian, bump]}
            """);
    assertEquals(24, run.curves().size());
    for (Curve curve : run.curves()) {
      assertNotEquals(Verdict.DISAGREES, curve.verdict(), curve.name()::toString);
      curve
          .rate()
          .ifPresent(rate -> assertTrue(rate.low() < -1 && -1 < rate.high(), rate::toString));
      if ("50".equals(curve.name().parameters().get("kernel.dimension"))) {
        assertEquals(Verdict.INCONCLUSIVE, curve.verdict());
        assertTrue(curve.rate().isEmpty());
      }
    }
  }

  /** The exact mean counts pairs of nodes that meet, which is too rare here to be drawn. */
  @Test
  void aNarrowKernelThatNoTwoNodesMeetUnderRefutesNothing() {
    Run run =
        run(
            """
            repetitions: 200
            sizes: [4, 6, 8]
            kernels: {gaussian: {lengthscale: [0.00003, 0.00001]}}
            methods: {sampler: iid, estimator: uniform}
            """);
    for (Curve curve : run.curves()) {
      assertEquals(Verdict.INCONCLUSIVE, curve.verdict());
      assertTrue(curve.check().reason().startsWith("the means are 0.999"), curve.check().reason());
    }
  }

  @Test
  void aRatesIntervalBarelyChangesWithTheSeed() {
    DoubleSummaryStatistics widths = new DoubleSummaryStatistics();
    for (int seed = 1; seed <= 3; seed++) {
      Curve curve =
          run("""
              repetitions: 50
              sizes: [8, 16, 32, 64, 128]
              kernels: [periodic-sobolev: {order: 2, dimension: 2}]
              methods: [{sampler: iid, estimator: okq}]
              """
                  + "seed: "
                  + seed)
              .curve(0);
      Rate rate = curve.rate().orElseThrow();
      widths.accept(rate.high() - rate.low());
      assertTrue(curve.points().stream().allMatch(point -> point.meanHigh() <= 1));
    }
    assertTrue(widths.getMax() < 2 * widths.getMin(), widths::toString);
  }

  @Test
  void aHarmlessRoundingTrialDropsNoSize() {
    Run run =
        run(
            """
            kernels: [{periodic-sobolev: {order: 1}}]
            sizes: {from: 4, to: 1024, count: 9}
            methods: [{sampler: [iid, {sobol: {scramble: true}}], estimator: uniform}]
            metrics: [squared-error: {integrand: step}]
            """);
    Curve independent = run.curve(0);
    assertTrue(independent.points().stream().filter(point -> point.rounding() > 0).count() > 5);
    Rate rate = independent.rate().orElseThrow();
    assertEquals(List.of(64, 1024), List.of(rate.from(), rate.to()));
    assertTrue(-1.3 < rate.low() && rate.low() < -1 && -1 < rate.high() && rate.high() < -0.7);
    assertTrue(run.results().text().contains("64 to 1024"));
    // Half of a Sobol set is on each side of the step, so its errors are all noise.
    assertTrue(run.curve(1).points().stream().allMatch(point -> Double.isNaN(point.mean())));
  }

  /** The small weight puts the last size out of reach at once, as N = 1100 does in seconds. */
  @Test
  void anUnresolvedValueIsNeitherAMeanNorRanked() throws IOException {
    Run run =
        run(
            """
            sizes: [5, 11, 41]
            kernels: [{periodic-sobolev: {order: 10, weight: 1e-275}}]
            methods: [{sampler: [grid, halton], estimator: uniform}]
            """);
    assertEquals(Verdict.AGREES, run.curve(0).verdict());
    Curve curve = run.curve(0);
    Curve.Point last = curve.points().get(2);
    assertEquals(1, last.unresolved());
    assertEquals(List.of(Double.NaN, Double.NaN), List.of(last.mean(), last.median()));
    assertEquals(11, curve.rate().orElseThrow().to());
    assertEquals(41, run.curve(1).rate().orElseThrow().to());
    assertEquals(11, ranking(run).n());
    assertEquals("", run.column("comparisons.csv", "wins").get(2));
  }

  @Test
  void sharedNodesEstablishThatOkqBeatsKbiq() throws IOException {
    Run run =
        run(
            """
            baseline: KBIQ
            repetitions: 60
            sizes: [10, 40]
            kernels: [periodic-sobolev: {order: 2}]
            methods:
              - {sampler: iid, estimator: uniform, label: Monte Carlo, sizes: [5, 40]}
              - {sampler: dpp, estimator: kbiq, label: KBIQ}
              - {sampler: dpp, estimator: okq, label: OKQ}
            """);
    assertEquals(
        List.of("OKQ", "OKQ", "Monte Carlo", "Monte Carlo"),
        run.column("comparisons.csv", "label"));
    assertEquals(
        List.of("true", "true", "false", "false"), run.column("comparisons.csv", "paired"));
    assertEquals(List.of("1", "1", "", "0"), run.column("comparisons.csv", "wins"));
    assertTrue(run.curve(2).against("KBIQ", 40).orElseThrow().high() < 1);
    assertFalse(run.curve(2).points().get(1).meanHigh() < run.curve(1).points().get(1).meanLow());
    assertEquals(
        List.of("2:1", "1:2", "0:3"),
        ranking(run).places().stream().map(p -> p.curve() + ":" + p.rank().orElseThrow()).toList());
  }

  @Test
  void aBaselineMustBeOneOfTheLabels() {
    String suite =
        """
        baseline: OKG
        sizes: [4]
        kernels: [gaussian]
        methods: [{sampler: iid, estimator: okq, label: OKQ}]
        """;
    String message =
        String.valueOf(assertThrows(BadInput.class, () -> Run.plan(suite)).getMessage());
    assertTrue(message.contains("baseline") && message.contains("OKQ"), message);
  }
}
