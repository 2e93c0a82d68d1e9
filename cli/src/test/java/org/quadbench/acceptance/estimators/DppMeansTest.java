package org.quadbench.acceptance.estimators;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Sampling;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.trial.Trials;
import org.quadbench.trial.WorstCaseError;
import org.quadbench.vocabulary.KnownLaws;

/** The identities that hold in the mean over the DPP. At odd N the variances here are finite. */
class DppMeansTest {
  private static final int N = 5;
  private static final Kernel KERNEL = Named.kernel("periodic-sobolev: {order: 2}");
  private static final Estimator EZ = Named.estimator("ez", KERNEL);
  private static final List<Trials> DRAWS = draws();

  /** f = Σ F_m φ_m, with three terms past N. */
  private static final double[] F = {0.3, -1, 2, 0.5, 0, 1, -0.5, 0, 0.25};

  private static List<Trials> draws() {
    Sampler dpp = Named.sampler("dpp", KERNEL);
    Rng rng = Rng.keyed("means");
    return Stream.generate(() -> new Trials(dpp.draw(N, rng), 0)).limit(8000).toList();
  }

  private static double estimate(Trials trials, Target g, double[] f) {
    Problem problem = trials.problem(KERNEL, Precision.DOUBLE);
    return EZ.weights(problem, g)
        .values()
        .dot(problem.basis(f.length).transposeTimes(Precision.DOUBLE.of(f)))
        .at(0);
  }

  private static double error(Trials trials, int n) {
    return estimate(trials, Target.basisFunction(n), F) - F[n - 1];
  }

  private static SummaryStatistics over(ToDoubleFunction<Trials> statistic) {
    SummaryStatistics sample = new SummaryStatistics();
    DRAWS.forEach(trials -> sample.addValue(statistic.applyAsDouble(trials)));
    return sample;
  }

  /** Within four standard errors, which must be small beside the scale. */
  private static void assertMean(
      double expected, double scale, ToDoubleFunction<Trials> statistic) {
    Sampling.assertMean(expected, 0.15 * scale, DRAWS.stream().mapToDouble(statistic).toArray());
  }

  private static double wce2(Trials trials, Estimator estimator, Target g) {
    return trials.evaluate(KERNEL, estimator, g, WorstCaseError.squared(KERNEL)).value();
  }

  /** r_5 = 2 (ζ(4) − 1 − 1/16). */
  private static double tail() {
    return 2 * (StrictMath.pow(Math.PI, 4) / 90 - 1 - 1.0 / 16);
  }

  @Test
  void ezIsUnbiasedWithTheVarianceOfTheTailCoefficients() {
    for (int n : new int[] {1, 4}) {
      assertMean(0, 1, trials -> error(trials, n));
      assertMean(1 + 0.25 + 0.0625, 1.3, trials -> error(trials, n) * error(trials, n));
    }
  }

  @Test
  void estimatesOfTwoCoefficientsAreUncorrelated() {
    assertMean(0, 1.3, trials -> error(trials, 1) * error(trials, 2));
    assertMean(0, 1.3, trials -> error(trials, 3) * error(trials, 5));
  }

  @Test
  void aliasedCoefficientsHaveTheInnerProductOfTheTargets() {
    double[] seventh = {0, 0, 0, 0, 0, 0, 1};
    Target g = Target.of(List.of(1.0, 0.5, 0.0, 1.0));
    Target h = Target.of(List.of(0.5, -1.0, 1.0, 2.0));
    assertMean(2, 3, trials -> estimate(trials, g, seventh) * estimate(trials, h, seventh));
  }

  @Test
  void theMeanEzErrorIsTheTailForEveryTarget() {
    Target g = Target.of(List.of(1.0, 0.0, 0.5, 0.0, 0.0, 2.0));
    double mean = 1.25 * tail() + 4.0 / 81;
    assertMean(mean, mean, trials -> wce2(trials, EZ, g));
    assertEquals(
        mean, Theorems.of(EZ).expectedWce2(KnownLaws.PROJECTION_DPP, g, N).orElseThrow(), 1e-14);
  }

  @Test
  void meanErrorsAreAtMostFourTails() {
    for (Estimator estimator : List.of(EZ, Named.estimator("okq", KERNEL))) {
      for (int m : new int[] {1, 5, 6}) {
        assertTrue(
            over(trials -> wce2(trials, estimator, Target.basisFunction(m))).getMean()
                <= 4 * tail());
      }
    }
  }
}
