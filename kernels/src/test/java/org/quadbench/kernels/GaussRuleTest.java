package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.quadbench.numerics.Precision.DOUBLE;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.Capabilities;

class GaussRuleTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 600})
  void chebyshevNodesAreCosinesWithEqualWeights(int n) {
    Nodes rule = Kernels.of("jacobi a=-0.5 b=-0.5").require(Capabilities.GAUSS_RULE).onAxis(0, n);
    for (int i = 0; i < n; i++) {
      assertEquals(StrictMath.sin(Math.PI * (2 * i + 1 - n) / (2 * n)), rule.point(i)[0], 3e-16);
      Numerical.assertRelative(1.0 / n, rule.weights().orElseThrow()[i], 1e-14);
    }
  }

  /** Nearly all the mass is then on the outer nodes, which doubles barely tell from the ends. */
  @ParameterizedTest
  @CsvSource({
    "-0.999999999, 0, 100",
    "-0.999999999, 0, 1500",
    "-0.999999, 1000, 200",
    "-0.999999999, -0.999999999, 500",
    "1000, -0.99, 500"
  })
  void theMassAndMeanAreRightNearASingularEnd(double a, double b, int n) {
    Nodes rule =
        Kernels.of("jacobi a=" + a + " b=" + b).require(Capabilities.GAUSS_RULE).onAxis(0, n);
    assertEquals(1, Numerical.integral(rule, DOUBLE.fill(n, 1)), 1e-14);
    assertEquals(
        (b - a) / ((a + 1) + (b + 1)), Numerical.integral(rule, rule.at(DOUBLE).axis(0)), 1e-14);
  }

  @Test
  void interpolationOnThreeHermiteNodesGivesTheKnownWeights() {
    Kernel kernel = Kernels.of("gaussian lengthscale=2/1");
    Points x = kernel.require(Capabilities.GAUSS_RULE).onAxis(1, 3).at(DOUBLE);
    assertArrayEquals(new double[] {-1.15829219, 0, 1.15829219}, x.axis(0).toDoubles(), 1e-8);
    assertEquals(0, x.axis(0).at(1), 0);
    Basis basis = Kernels.of("gaussian").require(Capability.BASIS);
    double[][] phi = basis.first(3, x).stream().map(Reals::toDoubles).toArray(double[][]::new);
    double[] weights =
        new LUDecomposition(new Array2DRowRealMatrix(phi))
            .getSolver()
            .solve(new ArrayRealVector(basis.coefficientsOfOne(3, DOUBLE).toDoubles()))
            .toArray();
    assertArrayEquals(new double[] {0.27409831, 0.42400655, 0.27409831}, weights, 1e-8);
  }

  /** The last functions live on the outer nodes, where the weights are tiny. */
  @ParameterizedTest
  @CsvSource({
    "gaussian lengthscale=0.5, 1",
    "gaussian lengthscale=0.5, 1000",
    "gaussian lengthscale=3 std=2, 150",
    "jacobi a=-0.9 b=4, 40",
    "jacobi a=200 b=0, 100"
  })
  void productsOfBasisFunctionsAreIntegratedExactly(String text, int n) {
    Kernel kernel = Kernels.of(text);
    Nodes rule = kernel.require(Capabilities.GAUSS_RULE).onAxis(0, n);
    int[] indices = IntStream.of(0, n / 2, n - 1, n).distinct().toArray();
    List<Reals> phi = kernel.require(Capability.BASIS).at(indices, rule.at(DOUBLE));
    for (int m = 0; m < indices.length; m++) {
      for (int k = 0; k <= m && indices[k] < n; k++) {
        assertEquals(m == k ? 1 : 0, Numerical.integral(rule, phi.get(m).times(phi.get(k))), 1e-12);
      }
    }
  }
}
