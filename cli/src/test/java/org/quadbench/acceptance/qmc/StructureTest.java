package org.quadbench.acceptance.qmc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Suites;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Score;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.testkit.GramChecks;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/** Lattices and grids give the values of the same nodes when they do not say what they are. */
class StructureTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "periodic-sobolev: {order: [[1, 2, 3]], weight: {geometric: 0.5}} | lattice: {shift: true} | 23",
        "periodic-sobolev: {order: 12, dimension: 2} | lattice: {} | 16",
        "discrepancy: {kind: wrap-around, dimension: 3} | lattice: {shift: true} | 18",
        "sobolev: {order: 1, weight: [[1, 0.01, 0.5]]} | grid: {} | 27",
        "gaussian: {lengthscale: [[0.7, 30]]} | gauss: {} | 25",
        "matern: {smoothness: 2.5, lengthscale: [[5, 0.1]]} | grid: {} | 16"
      })
  void structureChangesNoValue(String kernelText, String sampler, int n) {
    Plan plan =
        Suites.plan(
            String.format(
                "kernels: {%s}%nmethods: [{sampler: {%s}, estimator: [uniform, okq, given]}]%nsizes: %d%ntargets: [one, e1, e4]%nmetrics: [wce2, weight-norm]",
                kernelText, sampler, n));
    Series first = plan.series().get(0);
    Kernel kernel = first.kernel().plugin();
    Nodes nodes = first.sampler().plugin().draw(n, Rng.keyed("structure"));
    assertTrue(
        kernel.grams().stream().anyMatch(gram -> gram.on(nodes, Precision.DOUBLE).isPresent()));
    GramChecks.run(kernel, nodes);
    Trials fast = new Trials(nodes, 0);
    Trials dense = new Trials(nodes.withStructure("none"), 0);
    for (Series series : plan.series()) {
      Outcome expected = series.evaluate(dense);
      Outcome actual = series.evaluate(fast);
      assertEquals(expected.status(), actual.status(), series.name().toString());
      if (expected.status() == Status.OK) {
        assertEquals(
            expected.value(), actual.value(), 2e-6 * expected.value(), series.name().toString());
      }
    }
  }

  /** On m^d midpoints wce2 is (1 + 2ζ(2s)/m^2s)^d − 1. */
  @Test
  void aGridOfAMillionNodesIsExactFarBelowDoubles() {
    double exact = 2 * 2 * Math.pow(Math.PI, 6) / 945 * 1e-18;
    for (double value :
        Suites.values(
            "kernels: {periodic-sobolev: {order: 3, dimension: 2}}\nmethods: [{sampler: grid, estimator: uniform}]\nsizes: 1000000")) {
      assertEquals(exact, value, 1e-6 * exact);
    }
  }

  /** Doubles sum equal weights in chunks, and double-doubles have rows of their own. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sobolev: {order: [[2, 1, 2]], weight: {geometric: 0.5}}",
        "discrepancy: {kind: mixture, dimension: 2}",
        "discrepancy: {kind: star, dimension: 2}"
      })
  void quickRowsAndSumsMatchTheFormula(String text) {
    Kernel kernel = Named.kernel(text);
    Nodes nodes = Named.sampler("halton", kernel).draw(600, Rng.keyed("rows"));
    KernelValues values = kernel.require(Capability.VALUES);
    Precision wide = new Precision(192);
    Points x = nodes.at(Precision.DOUBLE_DOUBLE);
    Reals exact = values.at(nodes.at(wide).repeated(7, 600), nodes.at(wide));
    assertArrayEquals(
        new double[600], values.row(x, 7, x).to(wide).minus(exact).toDoubles(), 1e-30);
    Trials trials = new Trials(nodes, 0);
    Score quick = trials.problem(kernel, Precision.DOUBLE).equalWeightError().orElseThrow();
    Outcome precise =
        trials.evaluate(
            kernel,
            Named.estimator("uniform", kernel),
            Target.ONE,
            Named.metric("wce2", kernel),
            Precision.DOUBLE_DOUBLE);
    assertEquals(precise.value(), quick.value(), quick.rounding() / 4);
    assertTrue(quick.rounding() < 1e-13);
  }
}
