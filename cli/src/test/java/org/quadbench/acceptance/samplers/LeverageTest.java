package org.quadbench.acceptance.samplers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.quadbench.acceptance.Named.kernel;
import static org.quadbench.acceptance.Sampling.assertUniform;
import static org.quadbench.acceptance.Sampling.draw;
import static org.quadbench.acceptance.Sampling.line;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;

class LeverageTest {
  private static final Kernel GAUSSIAN = kernel("gaussian: {lengthscale: 0.5}");

  /** q from 200 terms of its series. */
  private static double[] density(double lambda, Nodes nodes) {
    Reals sigma = GAUSSIAN.require(Capability.SPECTRUM).first(200, Precision.DOUBLE);
    Reals shares = sigma.dividedBy(sigma.plus(lambda));
    List<Reals> basis = GAUSSIAN.require(Capability.BASIS).first(200, nodes.at(Precision.DOUBLE));
    return IntStream.range(0, 200)
        .mapToObj(m -> basis.get(m).times(basis.get(m)).times(shares.at(m) / shares.sum().at(0)))
        .reduce(Reals::plus)
        .orElseThrow()
        .toDoubles();
  }

  @Test
  void lambdaIsTheNextEigenvalueByDefault() {
    Nodes nodes = draw("leverage", GAUSSIAN, 12);
    double next =
        GAUSSIAN.require(Capability.SPECTRUM).eigenvalue(12, Precision.DOUBLE).doubleValue();
    double[] expected = density(next, nodes);
    for (int i = 0; i < 12; i++) {
      assertEquals(1, nodes.density().orElseThrow()[i] / expected[i], 1e-8);
    }
  }

  @Test
  void nodesFollowTheDensity() {
    double[] grid = IntStream.range(0, 2000).mapToDouble(i -> (i - 999.5) / 100).toArray();
    double[] q = density(1e-3, Nodes.onLine(grid));
    double[] cumulative = new double[grid.length + 1];
    for (int i = 0; i < grid.length; i++) {
      double normal = StrictMath.exp(-grid[i] * grid[i] / 2) / Math.sqrt(2 * Math.PI);
      cumulative[i + 1] = cumulative[i] + q[i] * normal / 100;
    }
    assertUniform(
        Arrays.stream(line(draw("leverage: {lambda: 0.001}", GAUSSIAN, 10_000)))
            .map(x -> cumulative[(int) Math.round(100 * x + 1000)])
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"{order: 1}", "{order: 3}", "{order: 1, dimension: 3}"})
  void truncationLeavesAStationaryKernelsDensityUniform(String parameters) {
    Nodes nodes = draw("leverage", kernel("periodic-sobolev: " + parameters), 300);
    Arrays.stream(nodes.density().orElseThrow()).forEach(q -> assertEquals(1, q, 1e-10));
    assertUniform(line(nodes));
  }
}
