package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.quadbench.kernels.Numerical.assertMean;
import static org.quadbench.numerics.Precision.DOUBLE;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.FastMath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.Capabilities;

class DrawsTest {
  /**
   * Kolmogorov's test against the quadrature of φ² dω, on a mesh that resolves every oscillation.
   */
  @ParameterizedTest
  @CsvSource({
    "periodic-sobolev order=1, 0, 0, 1",
    "periodic-sobolev order=1, 1, 0, 1",
    "periodic-sobolev order=1, 6, 0, 1",
    "gaussian lengthscale=0.5, 0, -9, 9",
    "gaussian lengthscale=0.5, 1, -9, 9",
    "gaussian std=2, 2, -15, 15",
    "gaussian lengthscale=0.5, 7, -9, 9",
    "gaussian lengthscale=0.5, 60, -12, 12",
    "jacobi, 0, -1, 1",
    "jacobi, 1, -1, 1",
    "jacobi a=1 b=5, 4, -1, 1",
    "jacobi a=300 b=2, 9, -1, 0"
  })
  void squaredFunctionsHaveTheirDistribution(String text, int index, double from, double to) {
    Kernel kernel = Kernels.of(text);
    Nodes rule = Numerical.rule(kernel.measure().axes().get(0), 200, from, to);
    double[] weights = rule.weights().orElseThrow();
    Reals phi = kernel.require(Capability.BASIS).at(new int[] {index}, rule.at(DOUBLE)).get(0);
    double[] sample = sample(kernel, index, 40_000);
    Arrays.sort(sample);
    double mass = 0;
    for (int i = 0; i < weights.length; i++) {
      mass += weights[i] * phi.at(i) * phi.at(i);
      if ((i + 1) % 16 == 0) {
        int below = -Arrays.binarySearch(sample, from + (to - from) * (i + 1) / weights.length) - 1;
        assertEquals(mass, (double) below / sample.length, 2 / Math.sqrt(sample.length));
      }
    }
  }

  /**
   * A Gauss rule gives the means of Chebyshev polynomials, which see the oscillations and the ends.
   */
  @ParameterizedTest
  @CsvSource({
    "-0.5, -0.5, 3",
    "-0.9, 0.4, 0",
    "-0.9, 0.4, 2",
    "-0.99, -0.8, 1",
    "-0.7, -0.95, 6",
    "-0.999999999, 1000, 5",
    "0.3, -0.2, 150"
  })
  void squaredJacobiPolynomialsHaveTheirMoments(String a, String b, int degree) {
    Kernel kernel = Kernels.of("jacobi a=" + a + " b=" + b);
    Nodes rule = kernel.require(Capabilities.GAUSS_RULE).onAxis(0, 2 * degree + 10);
    Reals phi = kernel.require(Capability.BASIS).at(new int[] {degree}, rule.at(DOUBLE)).get(0);
    double[] sample = sample(kernel, degree, 20_000);
    for (int k : new int[] {1, 2, 7, 2 * degree, 2 * degree + 1}) {
      DoubleUnaryOperator chebyshev = x -> FastMath.cos(k * FastMath.acos(x));
      Reals f = rule.at(DOUBLE).map(x -> chebyshev.applyAsDouble(x[0]));
      assertMean(
          Numerical.integral(rule, f.times(phi).times(phi)),
          Arrays.stream(sample).map(chebyshev).toArray());
    }
  }

  @Test
  void theHermiteFunctionOfDegree2500HasItsMoments() {
    // For ℓ = 0.5 and τ = 1, 4c = √17, and z² = 4c·x² has the mean 2m + 1.
    double[] squares =
        Arrays.stream(sample(Kernels.of("gaussian lengthscale=0.5"), 2500, 3000))
            .map(x -> x * x * Math.sqrt(17))
            .toArray();
    assertMean(5001, squares);
    assertMean(6.0 * 2500 * 2501 + 3, Arrays.stream(squares).map(z -> z * z).toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"gaussian std=3", "jacobi a=-0.6 b=2"})
  void marginalDrawsFollowTheQuantiles(String text) {
    Kernel kernel = Kernels.of(text);
    double[][] sample = Kernels.draws(kernel, 10_000, text);
    for (double u : new double[] {0.05, 0.5, 0.8}) {
      double x = kernel.measure().axes().get(0).quantile(u);
      assertMean(u, Stream.of(sample).mapToDouble(point -> point[0] < x ? 1 : 0).toArray());
    }
  }

  @Test
  void productsDrawEachAxisFromItsOwnFunction() {
    // Function 5 has the degrees (1, 2), under which Legendre's x² has the means 3/5 and 11/21.
    BasisDraws draws = Kernels.of("jacobi dimension=2").require(Capability.BASIS_DRAWS);
    Rng rng = Rng.keyed("product");
    List<double[]> sample = Stream.generate(() -> draws.draw(5, rng)).limit(10_000).toList();
    assertMean(3.0 / 5, sample.stream().mapToDouble(x -> x[0] * x[0]).toArray());
    assertMean(11.0 / 21, sample.stream().mapToDouble(x -> x[1] * x[1]).toArray());
  }

  @ParameterizedTest
  @CsvSource({
    "periodic-sobolev order=1, 1",
    "periodic-sobolev order=1, 37",
    "periodic-sobolev order=1/2/1, 3",
    "sobolev dimension=2, 2",
    "gaussian lengthscale=0.5, 50",
    "gaussian lengthscale=1/2, 5",
    "jacobi a=-0.5/3 b=0.2, 1",
    "jacobi a=1000, 20"
  })
  void featuresPointAlongTheBasis(String text, int stride) {
    Kernel kernel = Kernels.of(text);
    BasisDraws draws = kernel.require(Capability.BASIS_DRAWS);
    int[] indices = IntStream.range(0, 40).map(m -> m * stride).toArray();
    Basis basis = kernel.require(Capability.BASIS);
    Rng rng = Rng.keyed(text);
    double[][] x =
        IntStream.of(0, 20, 39, 39)
            .mapToObj(m -> draws.draw(indices[m], rng))
            .toArray(double[][]::new);
    double[][] features = new double[indices.length][x.length];
    basis.features(indices).at(Points.of(DOUBLE, x), features);
    double[][] columns = Rows.transposed(features, x.length);
    for (int i = 0; i < x.length; i++) {
      Reals exact = Reals.concat(basis.at(indices, Points.of(new Precision(192), x[i])));
      assertArrayEquals(direction(exact), direction(DOUBLE.of(columns[i])), 1e-10);
    }
  }

  private static double[] direction(Reals v) {
    return v.times(v.dot(v).get(0).sqrt().pow(-1)).toDoubles();
  }

  private static double[] sample(Kernel kernel, int index, int size) {
    Rng rng = Rng.keyed("draws" + index);
    BasisDraws draws = kernel.require(Capability.BASIS_DRAWS);
    return DoubleStream.generate(() -> draws.draw(index, rng)[0]).limit(size).toArray();
  }
}
