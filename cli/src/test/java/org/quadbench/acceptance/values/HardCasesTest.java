package org.quadbench.acceptance.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Suites;
import org.quadbench.engine.Audit;
import org.quadbench.engine.Draws;
import org.quadbench.numerics.Precision;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Planner;
import org.quadbench.plan.Series;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.suite.SuiteFile;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/**
 * Suites whose values are easy to get wrong with the status {@code ok}. The exact values are from
 * ball arithmetic.
 */
class HardCasesTest {
  private static Plan plan(String name) {
    return new Planner(Named.CATALOGUE)
        .plan(
            SuiteFile.find("src/test/resources/cases/values/" + name + ".yaml"),
            OptionalInt.empty());
  }

  private static Nodes nodes(Series series, int n) {
    return new Draws(0, series.sampler(), series.kernel().plugin().measure()).nodes(n, 0);
  }

  private static Outcome outcome(Series series, int n) {
    return series.evaluate(Trials.of(series.sampler().plugin(), nodes(series, n), 0));
  }

  @ParameterizedTest
  @CsvSource({
    "jump, -0.859140914230",
    "oscillatory, -6.84547105929e-13",
    "nonnegative, 1.35290404214e-33"
  })
  void everySeriesHasTheExactValue(String name, double exact) {
    for (Series series : plan(name).series()) {
      Outcome outcome = outcome(series, series.repetitions().lastKey());
      assertEquals(Status.OK, outcome.status());
      assertEquals(exact, outcome.value(), 1e-6 * Math.abs(exact));
    }
  }

  /**
   * The rounding of a file's nodes may explain so small an error, but the value is still theirs.
   */
  @Test
  void aTinyErrorUnderAWideKernelIsNotNegative() {
    Series series = plan("negative").series().get(0);
    Outcome outcome = series.evaluate(new Trials(nodes(series, 8), 0));
    assertEquals(Status.OK, outcome.status());
    assertEquals(4.71573027353e-149, outcome.value(), 1e-155);
  }

  @ParameterizedTest
  @CsvSource({"2, 22, 6.34197354663e-122", "0, 42, 1.52982861882e-118"})
  void noiseIsNotTakenForTheErrorOfGaussNodesInDoubles(int index, int n, double exact) {
    Series series = plan("noise").series().get(index);
    Outcome outcome =
        series.evaluate(new Trials(Nodes.of(nodes(series, n).at(Precision.DOUBLE)), 0));
    assertEquals(Status.OK, outcome.status());
    assertEquals(exact, outcome.value(), 1e-6 * exact);
  }

  @Test
  void norIsItNegativeAndOkOnMoreNodes() {
    Series series = plan("noise").series().get(1);
    Outcome outcome =
        series.evaluate(new Trials(Nodes.of(nodes(series, 52).at(Precision.DOUBLE)), 0));
    assertEquals(Status.OK, outcome.status());
    assertTrue(outcome.value() > 0);
  }

  /** The sum of the weights is 1.0e-345. */
  @Test
  void anUnderflowIsNotOk() {
    for (Series series : plan("underflow").series()) {
      assertEquals(Status.UNRESOLVED, outcome(series, 1).status());
    }
  }

  /** A weight γ makes wce2 proportional to γ, to within γ². */
  @Test
  void aTinyWeightIsNoFailure() {
    Series series = plan("false-failure").series().get(0);
    Outcome outcome = outcome(series, 3);
    assertEquals(Status.OK, outcome.status(), outcome.cause());
    Kernel moderate = Named.kernel("periodic-sobolev: {order: 2, weight: 1e-9}");
    double scaled =
        new Trials(nodes(series, 3), 0)
            .evaluate(
                moderate,
                Named.estimator("kbiq: {rank: 2N+1}", moderate),
                Target.ONE,
                Named.metric("wce2", moderate))
            .value();
    assertEquals(1e9 * scaled, 1e200 * outcome.value(), 3e3 * scaled);
  }

  @Test
  void gaussJacobiWeightsSumToOneNearASingularEnd() {
    List<Series> all = plan("gauss-jacobi").series();
    for (Series series : all) {
      Outcome outcome = outcome(series, series.equals(all.get(0)) ? 500 : 200);
      assertEquals(Status.ROUNDING, outcome.status());
      assertEquals(0, outcome.value(), 1e-14);
    }
  }

  /** The midpoint has t = 0, where step is −1, whichever way the box rounds it. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "from: 0.043069698861777306, to: 19",
        "from: 0.1, to: 0.7",
        "from: -3.3, to: 0.1",
        "from: 1e5, to: 100000.3"
      })
  void aMidpointIsOnTheJumpInEveryPrecision(String box) {
    Series series =
        Suites.plan(
                "measures: {uniform: {"
                    + box
                    + "}}\nmethods: [{sampler: grid, estimator: uniform}]\nsizes: 3\nmetrics: {error: {integrand: step}}")
            .series()
            .get(0);
    Audit audit =
        Audit.of(
            nodes(series, 3),
            series.kernel().plugin(),
            series.estimator().plugin(),
            Target.ONE,
            series.metric().plugin());
    assertEquals(-1.0 / 3, audit.usual().value(), 1e-15);
    assertEquals(-1.0 / 3, audit.precise().orElseThrow(), 1e-15);
  }

  /** So far out the basis functions are below 2^−10⁹, and the weights as far above 1. */
  @Test
  void weightsFarBeyondDoublesAreUnresolvedAndNoFailure() {
    String suite =
        "kernels: {gaussian: {dimension: 3, std: 1e9}}\nmethods: [{sampler: iid, estimator: kbiq}]\nsizes: 3";
    assertEquals(Status.UNRESOLVED, Suites.outcomes(suite).get(0).status());
  }

  /** Farther still they are 0 in any precision. */
  @Test
  void soAreWeightsThatWouldDivideByZero() {
    String suite =
        "kernels: {gaussian: {lengthscale: 1e-9, std: 1e9}}\nmethods: [{sampler: iid, estimator: bh}]\nsizes: 3";
    assertEquals(Status.UNRESOLVED, Suites.outcomes(suite).get(0).status());
  }
}
