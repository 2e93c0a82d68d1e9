package org.quadbench.acceptance.samplers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.acceptance.Named.kernel;
import static org.quadbench.acceptance.Sampling.assertUniform;
import static org.quadbench.acceptance.Sampling.draw;
import static org.quadbench.acceptance.Sampling.draws;
import static org.quadbench.acceptance.Sampling.line;
import static org.quadbench.acceptance.Sampling.valuesOnly;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

class RandomPivotsTest {
  private static final int CELLS = 2000;

  /** In the second and third case r falls below 1e-16, and in the last proposals are sifted. */
  @ParameterizedTest
  @CsvSource({
    "'periodic-sobolev: {order: 1}', 10, 0, 1",
    "'periodic-sobolev: {order: 8}', 36, 0, 1",
    "'gaussian: {lengthscale: 1.5}', 32, -14, 14",
    "'matern: {smoothness: 2.5}', 20, 0, 1",
    "'periodic-sobolev: {order: 2}', 200, 0, 1"
  })
  void eachNodeFollowsTheResidualVariance(String text, int n, double from, double to) {
    assertLaw(kernel(text), n, from, to);
  }

  @Test
  void theVarianceNeedNotBeConstantOrBounded() {
    Kernel gaussian = kernel("gaussian");
    KernelValues values = gaussian.require(Capability.VALUES);
    KernelValues growing =
        (x, y) -> values.at(x, y).times(x.axis(0).plus(y.axis(0)).times(0.75).exp());
    assertLaw(gaussian.with(Capability.VALUES, growing), 10, -14, 14);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rpcholesky", "cvs", "greedy"})
  void aKernelInDoublesFailsWithTheCause(String sampler) {
    Kernel kernel = valuesOnly(kernel("gaussian: {lengthscale: 0.5}"));
    assertEquals(3, draw(sampler, kernel, 3).size());
    Exception failure = assertThrows(IllegalStateException.class, () -> draw(sampler, kernel, 120));
    assertTrue(failure.getMessage().contains("offers only doubles"), failure.getMessage());
  }

  @Test
  void aKernelOfFiniteRankFailsWithTheCause() {
    Kernel linear =
        Kernel.on(Measure.uniform(1))
            .atAnyPrecision()
            .with(Capability.VALUES, (x, y) -> x.axis(0).times(y.axis(0)).plus(1));
    Exception failure =
        assertThrows(IllegalStateException.class, () -> draw("rpcholesky", linear, 3));
    assertTrue(failure.getMessage().contains("at 2 nodes the residual variance is zero"));
  }

  /**
   * Given the earlier nodes, two things are uniform: the share of r·ω left of a node, and the share
   * where r·ω is lower than at the node. A bound that is too low shows in the second.
   */
  private static void assertLaw(Kernel kernel, int n, double from, double to) {
    Marginal measure = kernel.measure().axes().get(0);
    DoubleStream.Builder left = DoubleStream.builder();
    DoubleStream.Builder lower = DoubleStream.builder();
    for (Nodes nodes : draws("rpcholesky", kernel, n, 800 / n)) {
      double[] x =
          DoubleStream.concat(
                  Arrays.stream(line(nodes)),
                  IntStream.range(0, CELLS)
                      .mapToDouble(i -> from + (to - from) * (i + 0.5) / CELLS))
              .toArray();
      double[] density = Arrays.stream(x).map(t -> measure.density(t, t - from, to - t)).toArray();
      List<double[]> residuals = residuals(kernel, x, n);
      for (int j = 0; j < n; j++) {
        double[] r = residuals.get(j);
        double total = 0;
        double onLeft = 0;
        double below = 0;
        for (int i = n; i < x.length; i++) {
          double mass = r[i] * density[i];
          total += mass;
          onLeft += x[i] < x[j] ? mass : 0;
          below += mass < r[j] * density[j] ? mass : 0;
        }
        left.add(onLeft / total);
        // Before the first node the residual may be flat.
        if (j > 0) {
          lower.add(below / total);
        }
      }
    }
    assertUniform(left.build().toArray());
    assertUniform(lower.build().toArray());
  }

  /** The residual variance at x before each of its first n points is made a node. */
  private static List<double[]> residuals(Kernel kernel, double[] x, int n) {
    KernelValues values = kernel.require(Capability.VALUES);
    Points points = Nodes.onLine(x).at(Precision.DOUBLE_DOUBLE);
    Reals variance = values.at(points, points);
    List<Reals> rows = new ArrayList<>();
    List<double[]> residuals = new ArrayList<>();
    for (int j = 0; j < n; j++) {
      residuals.add(variance.toDoubles());
      Reals row = values.at(points, points.repeated(j, x.length));
      for (Reals earlier : rows) {
        row = row.minus(earlier.times(earlier.get(j)));
      }
      row = row.times(variance.get(j).sqrt().pow(-1));
      rows.add(row);
      variance = variance.minus(row.times(row));
    }
    return residuals;
  }
}
