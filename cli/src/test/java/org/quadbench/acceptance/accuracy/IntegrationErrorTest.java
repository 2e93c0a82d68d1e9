package org.quadbench.acceptance.accuracy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Named;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

class IntegrationErrorTest {
  private static Outcome outcome(
      Kernel kernel, Nodes nodes, String estimator, Target target, String metric) {
    return new Trials(nodes, 0)
        .evaluate(kernel, Named.estimator(estimator, kernel), target, Named.metric(metric, kernel));
  }

  @Test
  void theErrorHasItsSign() {
    Kernel kernel = Named.kernel("jacobi");
    Nodes nodes = Nodes.onLine(-0.25, 0.5);
    assertEquals(
        new Outcome(-0.125, Status.OK, ""),
        outcome(kernel, nodes, "uniform", Target.ONE, "error: {integrand: abs}"));
    assertEquals(
        new Outcome(0.015625, Status.OK, ""),
        outcome(kernel, nodes, "uniform", Target.ONE, "squared-error: {integrand: abs}"));
  }

  /** cos(2πu + a(x + 1)/2) has the mean (sin(2πu + a) − sin 2πu)/a. */
  @Test
  void aSteepIntegrandIsOkOnlyWithSixDigits() {
    Kernel kernel = Named.kernel("jacobi");
    Precision wide = new Precision(192);
    Real halfTurns = wide.real(1000).dividedBy(wide.pi());
    Reals ends = wide.of(1, 0).times(halfTurns).plus(2 * 0.37).cosSinPi().sin();
    Real integral = ends.get(0).minus(ends.get(1)).dividedBy(1000);
    Set<Status> seen = EnumSet.noneOf(Status.class);
    for (int n = 260; n <= 285; n++) {
      Nodes nodes = Named.sampler("gauss", kernel).draw(n, Rng.keyed("steep"));
      Reals f =
          nodes.at(wide).axis(0).plus(1).times(halfTurns.scalb(-1)).plus(2 * 0.37).cosSinPi().cos();
      double exact = f.dot(wide.of(nodes.weights().orElseThrow())).plus(integral.negate()).at(0);
      Outcome outcome =
          outcome(
              kernel,
              nodes,
              "given",
              Target.ONE,
              "error: {integrand: {genz-oscillatory: {a: 1000}}}");
      seen.add(outcome.status());
      assertEquals(
          exact, outcome.value(), outcome.status() == Status.OK ? 1e-6 * Math.abs(exact) : 1e-13);
    }
    assertEquals(EnumSet.of(Status.OK, Status.ROUNDING), seen);
  }

  /** At x = −0.258, t − u is 1e-3 and exp(−a²(t − u)²) has the slope 2000/e. */
  @Test
  void aSteepFactorMagnifiesTheRoundingOfItsArgument() {
    Integrand f = Named.integrand("genz-gaussian: {a: 1000}", Named.kernel("jacobi"));
    assertEquals(2, f.rounding(new double[] {-0.258}) / (0x1p-52 * 2000 / Math.E), 0.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "periodic-sobolev: {order: 1} | dpp | ez | 10 | e3 | basis-sum",
        "jacobi: {dimension: 2} | dpp | ez | 30 | one | basis-sum",
        "gaussian | dpp | ez | 40 | e2 | basis-sum",
        "jacobi: {a: -0.5, b: 3} | gauss | given | 30 | one | genz-oscillatory",
        "jacobi: {a: -0.9, b: 40} | gauss | given | 40 | e1 | genz-gaussian",
        "periodic-sobolev: {order: 1} | grid | uniform | 4 | one | step",
        "periodic-sobolev: {order: 1} | grid | uniform | 2000 | one | bump"
      })
  void anExactRuleIsAtRoundingLevel(
      String kernelText, String sampler, String estimator, int n, String target, String integrand) {
    Kernel kernel = Named.kernel(kernelText);
    Nodes nodes = Named.sampler(sampler, kernel).draw(n, Rng.keyed("exact"));
    for (String metric : List.of("error", "squared-error")) {
      Outcome outcome =
          outcome(
              kernel,
              nodes,
              estimator,
              Named.target(target),
              metric + ": {integrand: " + integrand + "}");
      assertEquals(Status.ROUNDING, outcome.status());
      assertEquals(0, outcome.value(), metric.equals("error") ? 1e-13 : 1e-26);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "iid | uniform | one | genz-continuous",
        "dpp | ez | {coefficients: [1, 2]} | basis-sum"
      })
  void sampleMeansMatchTheExactOnes(
      String samplerText, String estimator, String targetText, String integrand) {
    Kernel kernel = Named.kernel("periodic-sobolev: {order: 1}");
    Sampler sampler = Named.sampler(samplerText, kernel);
    Estimator weights = Named.estimator(estimator, kernel);
    Target target = Named.target(targetText);
    Metric error = Named.metric("error: {integrand: " + integrand + "}", kernel);
    Rng rng = Rng.keyed("means");
    double[] errors =
        DoubleStream.generate(
                () ->
                    new Trials(sampler.draw(3, rng), 0)
                        .evaluate(kernel, weights, target, error)
                        .value())
            .limit(4000)
            .toArray();
    double variance =
        Named.metric("squared-error: {integrand: " + integrand + "}", kernel)
            .expected(weights, sampler.law(), target, 3)
            .orElseThrow();
    assertEquals(
        error.expected(weights, sampler.law(), target, 3).orElseThrow(),
        Arrays.stream(errors).average().orElseThrow(),
        4 * Math.sqrt(variance / errors.length));
    assertEquals(
        variance, Arrays.stream(errors).map(e -> e * e).average().orElseThrow(), 0.15 * variance);
  }
}
