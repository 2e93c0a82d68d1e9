package org.quadbench.acceptance.samplers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.acceptance.Named.estimator;
import static org.quadbench.acceptance.Named.kernel;
import static org.quadbench.acceptance.Named.sampler;
import static org.quadbench.acceptance.Sampling.assertUniform;
import static org.quadbench.acceptance.Sampling.draw;
import static org.quadbench.acceptance.Sampling.line;
import static org.quadbench.acceptance.Sampling.wce2;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.trial.Trials;

/** The samplers that choose their nodes, and point sets away from the cube. */
class DesignsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "halton",
        "halton: {scramble: true}",
        "sobol",
        "sobol: {scramble: true}",
        "grid",
        "lattice",
        "lattice: {shift: true}",
        "herding",
        "greedy"
      })
  void noNodeIsFarOutUnderAGaussianMeasure(String sampler) {
    for (int n : new int[] {1, 4, 25}) {
      Nodes nodes = draw(sampler, kernel("gaussian: {dimension: 2}"), n);
      for (int i = 0; i < n; i++) {
        assertTrue(Arrays.stream(nodes.point(i)).allMatch(x -> Math.abs(x) < 4.5));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sobol", "lattice"})
  void aSetThatHoldsTheOriginMovesByHalfACell(String sampler) {
    Kernel kernel = kernel("gaussian");
    assertArrayEquals(
        line(draw("grid", kernel, 16)),
        Arrays.stream(line(draw(sampler, kernel, 16))).sorted().toArray());
  }

  @Test
  void independentNodesFollowTheMeasure() {
    assertUniform(
        Arrays.stream(line(draw("iid", kernel("gaussian: {std: 3}"), 5000)))
            .map(new NormalDistribution(0, 3)::cumulativeProbability)
            .toArray());
  }

  @ParameterizedTest
  @CsvSource({"3, 512, 1.1295e-16", "1, 4, 0.205617"})
  void theGridHasItsKnownError(int order, int n, double expected) {
    Kernel kernel = kernel("periodic-sobolev: {order: " + order + "}");
    double error = wce2(kernel, "uniform", "one").applyAsDouble(draw("grid", kernel, n));
    assertEquals(1, error / expected, 5e-5);
  }

  @Test
  void twoChebyshevNodesAreAtPlusAndMinusOneOverRootTwo() {
    Nodes nodes = draw("gauss", kernel("jacobi: {a: -0.5, b: -0.5}"), 2);
    assertArrayEquals(new double[] {-Math.sqrt(0.5), Math.sqrt(0.5)}, line(nodes), 1e-15);
    assertArrayEquals(new double[] {0.5, 0.5}, nodes.weights().orElseThrow(), 1e-15);
  }

  @Test
  void theTensorGaussRuleIsExactUpToItsDegree() {
    Nodes nodes = draw("gauss", kernel("jacobi: {a: [[0, -0.5]], b: [[0, -0.5]]}"), 9);
    double sum = 0;
    for (int i = 0; i < 9; i++) {
      double[] x = nodes.point(i);
      sum += nodes.weights().orElseThrow()[i] * StrictMath.pow(x[0], 4) * x[1] * x[1];
    }
    assertEquals(1.0 / 5 / 2, sum, 1e-15);
  }

  @Test
  void ezOnGaussNodesIsTheRuleOfKarvonenAndSarkka() {
    Kernel kernel = kernel("gaussian");
    Nodes nodes = draw("gauss", kernel, 3);
    assertArrayEquals(new double[] {-1.15829219, 0, 1.15829219}, line(nodes), 1e-8);
    assertArrayEquals(
        new double[] {0.27409831, 0.42400655, 0.27409831},
        new Trials(nodes, 0).rule(kernel, estimator("ez", kernel), Target.ONE).weights(),
        1e-8);
  }

  @ParameterizedTest
  @CsvSource({
    "greedy, okq, 'gaussian: {lengthscale: 3}'",
    "greedy, okq, 'periodic-sobolev: {order: 2, dimension: 2}'",
    "herding, uniform, 'gaussian: {lengthscale: 3}'",
    "herding, uniform, 'periodic-sobolev: {order: 2, dimension: 2}'",
    // Under these, doubles cannot tell most candidates apart.
    "herding, uniform, 'gaussian: {lengthscale: 1e4}'",
    "herding, uniform, 'matern: {smoothness: 2.5, lengthscale: 3e3}'"
  })
  void noCandidateWouldHaveLoweredTheErrorMore(String sampler, String estimator, String text) {
    Kernel kernel = kernel(text);
    ToDoubleFunction<Nodes> error = wce2(kernel, estimator, "one");
    Nodes candidates = draw("sobol", kernel, 40);
    Nodes chosen = draw(sampler + ": {candidates: 40}", kernel, 10);
    for (int n = 1; n <= 10; n++) {
      double[][] nodes = IntStream.range(0, n).mapToObj(chosen::point).toArray(double[][]::new);
      double reached = error.applyAsDouble(Nodes.of(nodes));
      for (int i = 0; i < 40; i++) {
        double[][] rival = nodes.clone();
        rival[n - 1] = candidates.point(i);
        assertTrue(reached <= (1 + 1e-3) * error.applyAsDouble(Nodes.of(rival)), text + n);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"periodic-sobolev: {order: 8}", "gaussian: {lengthscale: 2}"})
  void theGreedyErrorNeverRisesAndFallsBelowDoublePrecision(String text) {
    Kernel kernel = kernel(text);
    Sampler greedy = sampler("greedy: {candidates: 256}", kernel);
    double last = 1;
    for (int n = 1; n <= 32; n++) {
      double error = wce2(kernel, "okq", "one").applyAsDouble(greedy.draw(n, Rng.keyed("")));
      assertTrue(error <= last * (1 + 2e-6), "at " + n);
      last = error;
    }
    assertEquals(0, last, 1e-18);
  }

  @ParameterizedTest
  @ValueSource(strings = {"greedy", "herding"})
  void nodesAreNestedInAnyOrderOfSizesAndTiesGoToTheFirstCandidate(String name) {
    Kernel kernel = kernel("periodic-sobolev: {order: 3}");
    Sampler sampler = sampler(name, kernel);
    double[] many = line(sampler.draw(20, Rng.keyed("a")));
    assertFalse(sampler.random());
    assertArrayEquals(new double[] {0, 0.5, 0.75, 0.25}, Arrays.copyOf(many, 4));
    assertArrayEquals(Arrays.copyOf(many, 7), line(sampler.draw(7, Rng.keyed("b"))));
    assertArrayEquals(Arrays.copyOf(many, 7), line(draw(name, kernel, 7)));
    assertThrows(NotApplicable.class, () -> sampler.check(4097));
  }

  @ParameterizedTest
  @CsvSource({
    "dpp, matern, an orthonormal basis",
    "'dpp: {method: matrix-model}', 'gaussian: {dimension: 2}', a matrix model",
    "gauss, 'periodic-sobolev: {order: 1}', orthogonal polynomials",
    "cvs, jacobi, kernel values",
    "rpcholesky, jacobi, kernel values",
    "greedy, jacobi, kernel values",
    "leverage, matern, eigenvalues"
  })
  void whatCannotApplySaysWhy(String sampler, String kernel, String reason) {
    Exception skip = assertThrows(NotApplicable.class, () -> sampler(sampler, kernel(kernel)));
    assertTrue(skip.getMessage().contains(reason), skip.getMessage());
  }
}
