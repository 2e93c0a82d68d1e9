package org.quadbench.acceptance.accuracy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.CharSource;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.Quadbench;
import org.quadbench.QuadratureRule;
import org.quadbench.RuleRequest;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Suites;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/**
 * A rule that mathematics defines has no floor of rounded doubles, and a file's floor is marked.
 */
class DefinedRulesTest {
  private static final String ORDER_SIX = "kernels: [periodic-sobolev: {order: 6}]\n";
  private static final double ZETA_TWELVE = 1.000246086553308;

  private static Outcome ofFile(String kernel, String estimator, String text) {
    InputFile file =
        new InputFile("rule.csv", CharSource.wrap(text).asByteSource(StandardCharsets.UTF_8));
    return Suites.outcomes(
            kernel + "methods: [{sampler: {file: {path: rule.csv}}, estimator: " + estimator + "}]",
            file)
        .get(0);
  }

  private static String midpoints(int n) {
    return IntStream.range(0, n)
        .mapToObj(i -> Decimal.of((i + 0.5) / n))
        .collect(Collectors.joining("\n"));
  }

  @ParameterizedTest
  @CsvSource({"grid, 3000", "lattice, 3000", "halton, 1"})
  void equallySpacedNodesHaveTheirClosedForm(String sampler, int n) {
    double exact = 2 * ZETA_TWELVE * FastMath.pow((double) n, -12);
    double[] value =
        Suites.values(
            ORDER_SIX + "methods: [{sampler: " + sampler + ", estimator: uniform}]\nsizes: " + n);
    assertEquals(exact, value[0], 1e-6 * exact);
  }

  /** The values are from ball arithmetic at 3000 bits. */
  @ParameterizedTest
  @CsvSource({"35, 1.65622317523e-30", "90, 1.64881455962e-76"})
  void gaussRulesKeepFalling(int n, double exact) {
    double[] value =
        Suites.values(
            "kernels: [gaussian]\nmethods: [{sampler: gauss, estimator: given}]\nsizes: " + n);
    assertEquals(exact, value[0], 1e-6 * exact);
  }

  @Test
  void aPrintedRuleHasTheErrorOfItsDoublesWhichAFileMarks() {
    QuadratureRule rule =
        Quadbench.load(List.of()).rule(RuleRequest.of("gaussian", "gauss", "given", 60));
    Outcome printed = rule.wce2().orElseThrow();
    assertEquals(Status.OK, printed.status());
    assertTrue(printed.value() > 1e-36 && printed.value() < 1e-30, printed.toString());
    Outcome read = ofFile("kernels: [gaussian]\n", "given", rule.csv());
    assertEquals(Status.ROUNDING, read.status());
    assertEquals(printed.value(), read.value(), 2e-6 * printed.value());
  }

  /** At 3000 the closed form is 4e-42, and rounding adds 1e-35; dyadic midpoints are exact. */
  @ParameterizedTest
  @CsvSource({"3000, ROUNDING", "100, OK", "8192, OK"})
  void roundedNodesAreMarkedOnlyWhereTheirRoundingShows(int n, Status status) {
    assertEquals(status, ofFile(ORDER_SIX, "uniform", midpoints(n)).status());
  }

  @Test
  void almostRepeatedNodesInAFileAreNoFloor() {
    assertEquals(Status.OK, ofFile(ORDER_SIX, "ez", "0.1\n0.10000000000000005\n0.7").status());
  }

  @Test
  void theErrorOfAMetricThatIsOnlyAFormulaIsFoundByTheEngine() {
    Kernel kernel = Named.kernel("periodic-sobolev: {order: 10}");
    Metric missingMass = Metric.of(rule -> rule.weights().sum().negate().plus(1));
    Outcome outcome =
        new Trials(Named.sampler("grid", kernel).draw(12, Rng.keyed("")), 0)
            .evaluate(kernel, Named.estimator("okq", kernel), Target.ONE, missingMass);
    // 1 − Σw = e/(1 + e), with e = 2ζ(20)/N^20.
    double exact = 2 * 1.0000009539620338 * FastMath.pow(12.0, -20);
    assertEquals(Status.OK, outcome.status());
    assertEquals(exact, outcome.value(), 1e-6 * exact);
  }
}
