package org.quadbench.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trial;

class IntegrationErrorTest {
  private static Outcome outcome(
      Kernel kernel, Nodes nodes, String estimator, Target target, String metric) {
    return new Trial(nodes, 0)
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
                    new Trial(sampler.draw(3, rng), 0)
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
