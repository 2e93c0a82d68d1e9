package org.quadbench.acceptance.measures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.BuiltIn;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Suites;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Plan;
import org.quadbench.plan.PlanText;
import org.quadbench.plan.Series;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Nodes;

/** Kernels under other measures than their own. */
class MeasuresTest {
  private static double[] values(String measure, String kernel, String method, int n) {
    return Suites.values(
        "measures: ["
            + measure
            + "]\nkernels: ["
            + kernel
            + "]\nmethods: ["
            + method
            + "]\nsizes: "
            + n);
  }

  /** The values are from ball arithmetic at 3000 bits. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "uniform: {from: -1, to: 2} | 0.5 | 30 | 6.44821635463e-20",
        "uniform: {from: -1, to: 2} | 0.03125 | 10 | 0.0190760070780",
        "uniform: {from: -1, to: 2} | 1024 | 4 | 6.35521358377e-28",
        "normal: {mean: 3, std: 2} | 4 | 30 | 3.74328256209e-23"
      })
  void theGaussianKernelHasTheExactOptimalError(
      String measure, double lengthscale, int n, double exact) {
    double[] value =
        values(
            measure,
            "gaussian: {lengthscale: " + lengthscale + "}",
            "{sampler: grid, estimator: okq}",
            n);
    assertEquals(exact, value[0], 1e-6 * exact);
  }

  /** Scales are powers of two, so both problems are the same one to the last bit. */
  @Property(seed = "1", tries = 25)
  void anErrorDependsOnlyOnTheLengthScaleAgainstTheMeasure(
      @ForAll @IntRange(min = -14, max = 9) int scale,
      @ForAll @IntRange(min = -15, max = 20) int length,
      @ForAll @IntRange(min = -999_999, max = 999_999) int place,
      @ForAll @IntRange(min = 1, max = 7) int n,
      @ForAll @IntRange(max = 4) int kind) {
    boolean normal = kind == 0;
    List<double[]> both = new ArrayList<>();
    for (double unit : new double[] {1, Math.scalb(1.0, scale)}) {
      double from = both.isEmpty() ? 0 : place * unit;
      String measure =
          normal
              ? "normal: {mean: " + from + ", std: " + unit + "}"
              : "uniform: {from: " + from + ", to: " + (from + unit) + "}";
      String kernel = kind <= 1 ? "gaussian: {" : "matern: {smoothness: " + (kind - 1.5) + ", ";
      String methods =
          "{sampler: grid, estimator: [uniform, okq]}"
              + (normal ? ", {sampler: gauss, estimator: [given, ez]}" : "");
      both.add(
          values(measure, kernel + "lengthscale: " + Math.scalb(unit, length) + "}", methods, n));
    }
    for (int i = 0; i < both.get(0).length; i++) {
      assertEquals(both.get(0)[i], both.get(1)[i], 2e-6 * both.get(0)[i]);
    }
  }

  @TestFactory
  Stream<DynamicTest> everyPairKeepsTheContract() {
    return Stream.of(
            BuiltIn.CONTRACT.checks(
                "gaussian: {lengthscale: 0.7}", "uniform: {from: -1, to: [[2, 0]]}"),
            BuiltIn.CONTRACT.checks("gaussian", "normal: {mean: [[3, -1]], std: 0.5}"),
            BuiltIn.CONTRACT.checks("gaussian", "normal: {mean: 3, std: 2}"),
            BuiltIn.CONTRACT.checks("matern: {smoothness: 2.5}", "uniform: {from: 2, to: 5}"))
        .flatMap(List::stream)
        .map(check -> DynamicTest.dynamicTest(check.name(), check::run));
  }

  @Test
  void drawsMoveWithTheMean() {
    for (String sampler : List.of("dpp", "dpp: {method: chain-rule}", "iid")) {
      Nodes centred =
          Named.sampler(sampler, Named.kernel("gaussian: {std: 2}")).draw(6, Rng.keyed(""));
      Nodes moved =
          Named.sampler(sampler, Named.kernel("gaussian", "normal: {mean: 7, std: 2}"))
              .draw(6, Rng.keyed(""));
      for (int i = 0; i < 6; i++) {
        assertEquals(centred.point(i)[0] + 7, moved.point(i)[0], 1e-12);
      }
    }
  }

  @Test
  void aPairThatCannotWorkIsASkipWithItsReason() {
    Plan plan =
        Suites.plan(
            """
            measures: [{uniform: {dimension: 2}}, normal]
            kernels: [matern, {periodic-sobolev: {order: 1}}, {gaussian: {dimension: 2}}, jacobi]
            methods: [{sampler: iid, estimator: uniform}]
            sizes: 4
            """);
    assertEquals(
        List.of("matern", "periodic-sobolev", "gaussian"),
        plan.series().stream().map(series -> series.name().kernel()).toList());
    for (Series series : plan.series()) {
      assertEquals("uniform", series.name().parameters().get("measure"));
      assertEquals("2", series.name().parameters().get("kernel.dimension"));
    }
    String skips = PlanText.skips(plan);
    for (String reason :
        List.of(
            "matern under normal: wce2 needs a kernel with the embedding of the measure",
            "periodic-sobolev is not defined on all of the measure's domain",
            "gaussian has the dimension 2, and the measure 1",
            "jacobi has no values to take to another measure")) {
      assertTrue(skips.contains(reason), skips);
    }
  }

  @Test
  void anIntegrandNeedsNoKernel() {
    // The midpoint rule integrates |t| exactly on an even grid, and is short by 1/18 on three
    // cells.
    double[] error =
        Suites.values(
            "measures: [uniform: {from: 2, to: 7}]\nmethods: [{sampler: grid, estimator: uniform}]\nsizes: 3\nmetrics: [error: {integrand: abs}]");
    assertEquals(-1.0 / 18, error[0], 1e-12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "uniform: {from: 1, to: 1} | must be above",
        "uniform: {from: 1e8, to: 100000001} | a million widths",
        "normal: {mean: 1, std: 1e-9} | a million standard deviations",
        "normal: {std: 2} | 'std' that is not the measure's"
      })
  void aBadMeasureIsRefused(String measure, String cause) {
    String message =
        assertThrows(
                BadInput.class,
                () -> values(measure, "gaussian: {std: 3}", "{sampler: iid, estimator: okq}", 2))
            .getMessage();
    assertTrue(message.contains(cause), message);
  }
}
