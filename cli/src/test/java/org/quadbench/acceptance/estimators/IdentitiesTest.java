package org.quadbench.acceptance.estimators;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Scored;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;

/** The identities of Belhadji 2021 that hold on any nodes. */
class IdentitiesTest {
  private static final Precision WIDE = new Precision(192);
  private static final int N = 9;
  private static final String IN_SPAN = "{coefficients: [1, 0, -0.5, 2]}";

  static Stream<Scored> nodeSets() {
    return Stream.of(
            "periodic-sobolev: {order: 2}",
            "gaussian: {lengthscale: 0.7}",
            "periodic-sobolev: {order: 1, dimension: 2}")
        .map(kernel -> Scored.draw(kernel, "iid", N));
  }

  @ParameterizedTest
  @MethodSource("nodeSets")
  void kbiqAtRankNGivesTheEzWeightsForEveryGamma(Scored set) {
    Reals ez = set.weights("ez", IN_SPAN, WIDE);
    for (String gamma :
        List.of("sigma", "one", "{sigma-power: 0.5}", "{polynomial: 1.5}", "{geometric: 0.3}")) {
      Reals kbiq = set.weights("kbiq: {rank: N, gamma: " + gamma + "}", IN_SPAN, WIDE);
      assertArrayEquals(new double[N], kbiq.minus(ez).toDoubles(), 1e-30);
    }
  }

  @ParameterizedTest
  @MethodSource("nodeSets")
  void theScaledBasisIsOrthonormalUnderTheInverseTruncatedGram(Scored set) {
    Problem problem = set.trials().problem(set.kernel(), WIDE);
    Reals sigma = problem.eigenvalues(N);
    for (int a = 0; a < N; a++) {
      Reals solved = problem.truncatedGram(sigma).solve(problem.basis(N).row(a), 0).values();
      for (int b = 0; b < N; b++) {
        assertEquals(
            a == b ? 1 : 0,
            Math.sqrt(sigma.at(a) * sigma.at(b)) * problem.basis(N).row(b).dot(solved).at(0),
            1e-14);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("nodeSets")
  void theEzErrorIsTheQuadraticFormOfTheTail(Scored set) {
    Problem problem = set.trials().problem(set.kernel(), WIDE);
    Target g = Named.target(IN_SPAN);
    Reals w = set.weights("ez", IN_SPAN, WIDE);
    Reals head = problem.truncatedGram(problem.eigenvalues(N)).times(w).dot(w);
    assertEquals(problem.squaredNorm(g).at(0), w.dot(problem.embedding(g)).at(0), 1e-14);
    assertEquals(problem.squaredNorm(g).at(0), head.at(0), 1e-14);
    assertEquals(1, problem.gramTimes(w).dot(w).minus(head).at(0) / set.wce2("ez", IN_SPAN), 1e-6);
  }

  @ParameterizedTest
  @MethodSource("nodeSets")
  void okqIsNeverWorseAndKbiqTendsToIt(Scored set) {
    double best = set.wce2("okq", IN_SPAN);
    for (String other :
        List.of("ez", "kbiq", "uniform", "bh", "nonnegative", "okq: {ridge: 0.01}")) {
      assertTrue(set.wce2(other, IN_SPAN) >= best * (1 - 2e-6), other);
    }
    double near = set.wce2("kbiq: {rank: N+1}", IN_SPAN) / best - 1;
    double far = set.wce2("kbiq: {rank: 5000}", IN_SPAN) / best - 1;
    assertTrue(far < 0.01 && far < near / 20, near + " then " + far);
  }
}
