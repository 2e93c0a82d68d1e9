package org.quadbench.acceptance.samplers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.quadbench.acceptance.Named.kernel;
import static org.quadbench.acceptance.Named.sampler;
import static org.quadbench.acceptance.Sampling.assertMean;
import static org.quadbench.acceptance.Sampling.assertSameLaw;
import static org.quadbench.acceptance.Sampling.draws;
import static org.quadbench.acceptance.Sampling.sum;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.acceptance.Sampling;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;

class DppLawTest {
  private static final String CHAIN_RULE = "dpp: {method: chain-rule}";
  private static final String MATRIX_MODEL = "dpp: {method: matrix-model}";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev: {order: 1}",
        "gaussian: {lengthscale: 0.5}",
        "jacobi: {a: -0.5, b: 2}"
      })
  void theMatrixModelHasTheLawOfTheChainRule(String text) {
    for (int n : new int[] {2, 5, 6}) {
      List<Nodes> fast = draws(MATRIX_MODEL, kernel(text), n, 2000);
      List<Nodes> general = draws(CHAIN_RULE, kernel(text), n, 2000);
      assertSameLaw(fast, general, Sampling::sum);
      assertSameLaw(fast, general, Sampling::leastGap);
      assertSameLaw(fast, general, DppLawTest::sineSquared);
    }
  }

  /** The sum is uniform modulo 1 for odd N, and has the density 2 sin² for even N. */
  @ParameterizedTest
  @ValueSource(strings = {CHAIN_RULE, MATRIX_MODEL})
  void theSumOfFourierNodesHasItsLawAtOddAndEvenSizes(String method) {
    Kernel kernel = kernel("periodic-sobolev: {order: 2}");
    for (int n : new int[] {5, 6, 30, 31}) {
      assertMean(n % 2 == 0 ? 0.75 : 0.5, draws(method, kernel, n, 500), DppLawTest::sineSquared);
    }
  }

  /** Only the m functions of top degree on an axis leave the span when multiplied by x. */
  @ParameterizedTest
  @CsvSource({"2, 3000", "7, 600"})
  void aLinearStatisticOfTheLegendreEnsembleInThePlaneHasItsVariance(int m, int repetitions) {
    assertMean(
        m * (m * m / (4.0 * m * m - 1)),
        draws("dpp", kernel("jacobi: {dimension: 2}"), m * m, repetitions),
        nodes -> sum(nodes) * sum(nodes));
  }

  @Test
  void kernelsShareADrawOnlyIfTheyShareItsLaw() {
    for (String method : List.of("dpp", CHAIN_RULE)) {
      assertEquals(
          dependence(method, "periodic-sobolev: {order: 2}"),
          dependence(method, "periodic-sobolev: {order: 3}"));
      assertNotEquals(
          dependence(method, "gaussian: {lengthscale: 1}"),
          dependence(method, "gaussian: {lengthscale: 2}"));
    }
    assertNotEquals(
        dependence("dpp", "periodic-sobolev: {order: [[1, 3]]}"),
        dependence("dpp", "periodic-sobolev: {order: [[3, 1]]}"));
    assertEquals(dependence("iid", "matern"), dependence("iid", "periodic-sobolev: {order: 1}"));
    assertNotEquals(dependence("sobol", "gaussian"), dependence("sobol", "gaussian: {std: 2}"));
    for (String sampler : List.of("cvs", "rpcholesky", "leverage", "herding", "greedy")) {
      assertNotEquals(
          dependence(sampler, "periodic-sobolev: {order: 2}"),
          dependence(sampler, "periodic-sobolev: {order: 3}"));
    }
  }

  private static Object dependence(String sampler, String kernel) {
    return sampler(sampler, kernel(kernel)).dependsOn();
  }

  private static double sineSquared(Nodes nodes) {
    return StrictMath.pow(StrictMath.sin(Math.PI * sum(nodes)), 2);
  }
}
