package org.quadbench.acceptance.estimators;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Scored;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.PrintedRule;

/** The estimators' weights against the conditions that define them. */
class WeightsTest {
  private static final Precision WIDE = new Precision(384);

  @ParameterizedTest
  @CsvSource({
    "'periodic-sobolev: {order: 3}', one",
    "'periodic-sobolev: {order: 2}', e4",
    "gaussian, one",
    "'matern: {dimension: 2}', one"
  })
  void nonnegativeWeightsMeetTheKuhnTuckerConditions(String kernel, String target) {
    Scored set = Scored.draw(kernel, "iid", 30);
    Problem problem = set.trials().problem(set.kernel(), WIDE);
    Reals w = set.weights("nonnegative", target, WIDE);
    Reals slope = problem.gramTimes(w).minus(problem.embedding(Named.target(target)));
    for (int i = 0; i < w.size(); i++) {
      assertTrue(w.isZero(i) ? slope.at(i) > 0 : w.at(i) > 0 && Math.abs(slope.at(i)) < 1e-80);
    }
    assertTrue(set.wce2("nonnegative", target) > set.wce2("okq", target));
  }

  @Test
  void aSpectrumThatRefusesFailsKbiqInItsOwnWords() {
    Spectrum refusing =
        new Spectrum() {
          @Override
          public Real eigenvalue(int index, Precision precision) {
            throw new NoRule("no such eigenvalue");
          }

          @Override
          public Real tail(int count, int power, Precision precision) {
            return eigenvalue(count, precision);
          }
        };
    Kernel kernel = Named.kernel("gaussian").with(Capability.SPECTRUM, refusing);
    Outcome outcome = new Scored(kernel, Nodes.onLine(0, 1)).outcome("kbiq", "one", "wce2");
    assertEquals("no such eigenvalue", outcome.cause());
  }

  @Test
  void aRidgeIsScaledByNAndTheDensity() {
    Kernel kernel = Named.kernel("gaussian");
    // Nodes this far apart do not interact, and μ_1(0) = 1/√2.
    Scored set = new Scored(kernel, Nodes.onLine(0, 50).withDensity(new double[] {3, 1}));
    assertEquals(
        Math.sqrt(0.5) / (1 + 2 * 0.1 * 3),
        set.weights("okq: {ridge: 0.1}", "one", WIDE).at(0),
        1e-15);
  }

  @Test
  void bardenetHardyWeightsOnGaussNodesAreGaussWeights() {
    Scored set = Scored.draw("jacobi", "gauss", 3);
    assertArrayEquals(
        new double[] {5.0 / 18, 8.0 / 18, 5.0 / 18},
        set.weights("bh", "one", WIDE).toDoubles(),
        1e-14);
  }

  @Test
  void aTargetPastTheRankGetsNoWeight() {
    Scored set = Scored.draw("periodic-sobolev: {order: 2}", "dpp", 7);
    assertEquals(new Outcome(0, Status.OK, ""), set.outcome("ez", "e10", "weight-norm"));
    assertEquals(1.0 / 625, set.wce2("ez", "e10"), 1e-15);
    // 1.5 × 7 rounds up to 11.
    assertTrue(set.outcome("kbiq: {rank: 1.5N}", "e11", "weight-norm").value() > 0);
    assertEquals(0, set.outcome("kbiq: {rank: 1.5N}", "e12", "weight-norm").value());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rank: 0.5N",
        "rank: N-1",
        "rank: 0",
        "gamma: sigmas",
        "gamma: {geometric: 2}",
        "gamma: {cubic: 1}"
      })
  void badRanksAndSequencesAreRefused(String argument) {
    assertThrows(
        BadInput.class,
        () -> Named.estimator("kbiq: {" + argument + "}", Named.kernel("gaussian")));
  }

  @Test
  void hugeOptimalWeightsAreRegularisedForPrinting() {
    Scored set = Scored.draw("gaussian: {lengthscale: 0.5}", "iid", 50);
    PrintedRule rule =
        set.trials().rule(set.kernel(), Named.estimator("okq", set.kernel()), Target.ONE);
    double stated = rule.wce2().orElseThrow().value();
    assertTrue(rule.note().contains("regularised"), rule.note());
    assertEquals(1, asGiven(set, rule.weights()) / stated, 2e-6);
    assertTrue(stated > set.wce2("okq", "one") && stated < set.wce2("okq: {ridge: 1e-14}", "one"));
    assertTrue(asGiven(set, set.weights("okq", "one", WIDE).toDoubles()) > 1e3 * stated);
  }

  @Test
  void weightsThatSurviveRoundingArePrintedAsTheyAre() {
    Scored set = Scored.draw("gaussian: {lengthscale: 0.5}", "dpp", 60);
    PrintedRule rule =
        set.trials().rule(set.kernel(), Named.estimator("okq", set.kernel()), Target.ONE);
    assertEquals("", rule.note());
    assertArrayEquals(set.weights("okq", "one", WIDE).toDoubles(), rule.weights(), 1e-12);
  }

  private static double asGiven(Scored set, double[] weights) {
    return new Scored(set.kernel(), set.nodes().withWeights(weights)).wce2("given", "one");
  }
}
