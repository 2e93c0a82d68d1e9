package org.quadbench.acceptance.measures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.quadbench.acceptance.Suites;
import org.quadbench.plan.Plan;
import org.quadbench.plan.PlanText;
import org.quadbench.plan.Series;
import org.quadbench.spi.Target;
import org.quadbench.vocabulary.KnownLaws;

/** A method that is built for one kernel and scored under another. */
class AssumedKernelTest {
  private static final String SUITE =
      "kernels: [periodic-sobolev: {order: 1}]\nsizes: 12\nmethods:\n";

  /** On a grid the weights for order t are 1/(N(1 + e_t)), with e_t = 2ζ(2t)/N^2t. */
  @Test
  void theAssumedKernelGivesTheWeightsAndTheSuitesScoresThem() {
    double first = Math.PI * Math.PI / 3 / 144;
    double mass = 1 / (1 + StrictMath.pow(Math.PI / 12, 4) / 45);
    double[] value =
        Suites.values(
            SUITE + "- {sampler: grid, estimator: okq, assumes: {periodic-sobolev: {order: 2}}}");
    assertEquals((1 - mass) * (1 - mass) + mass * mass * first, value[0], 1e-12);
  }

  @Test
  void onTheSameNodesOnlyTheRightKernelIsOptimal() {
    double[] values =
        Suites.values(
            SUITE
                + "- {sampler: iid, estimator: okq}\n- {sampler: iid, estimator: okq, assumes: [{periodic-sobolev: {order: [1, 3]}}, matern]}");
    assertEquals(values[0], values[1], 2e-6 * values[0]);
    assertTrue(values[2] > 1.01 * values[0] && values[3] > 1.01 * values[0]);
  }

  @Test
  void itIsPartOfTheKeyAndTheName() {
    List<Series> series =
        Suites.plan(
                SUITE
                    + "- {sampler: cvs, estimator: okq, assumes: {periodic-sobolev: {order: [2, 3]}}}")
            .series();
    assertNotEquals(series.get(0).key(), series.get(1).key());
    assertEquals("cvs + okq assuming periodic-sobolev: {order: 3}", series.get(1).label());
    assertEquals("periodic-sobolev: {order: 3}", series.get(1).name().parameters().get("assumes"));
    // The mean that is proved for volume sampling is that under the assumed kernel.
    assertTrue(
        series
            .get(1)
            .metric()
            .plugin()
            .expected(series.get(1).estimator().plugin(), KnownLaws.VOLUME, Target.ONE, 12)
            .isEmpty());
  }

  @Test
  void aSweepNamesItsDefaultToo() {
    Plan plan =
        Suites.plan(
            SUITE
                + "- {sampler: iid, estimator: okq, assumes: {matern: {smoothness: [0.5, 1.5]}}}");
    assertEquals("iid + okq assuming matern: {smoothness: 1.5}", plan.series().get(1).label());
  }

  @Test
  void aTargetOfAnotherBasisIsSkipped() {
    Plan plan =
        Suites.plan(
            "kernels: [gaussian]\nsizes: 4\ntargets: [one, e2]\nmethods: [{sampler: iid, estimator: okq, assumes: {gaussian: {lengthscale: 3}}}]");
    assertEquals(1, plan.series().size());
    assertTrue(PlanText.skips(plan).contains("both kernels to have one basis"));
  }
}
