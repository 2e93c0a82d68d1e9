package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.kernels.Numerical.assertRelative;
import static org.quadbench.kernels.Numerical.integral;
import static org.quadbench.numerics.Precision.DOUBLE;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.special.Erf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.kernels.jacobi.Jacobi;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.NormalMarginal;

class ClosedFormsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev order=1",
        "periodic-sobolev order=4 weight=0.3",
        "periodic-sobolev order=20",
        "gaussian lengthscale=0.5",
        "gaussian lengthscale=3 std=2",
        "matern smoothness=0.5 lengthscale=0.1",
        "matern smoothness=1.5",
        "matern smoothness=2.5 lengthscale=0.3",
        "matern smoothness=0.5 lengthscale=1e9",
        "matern smoothness=2.5 lengthscale=1e9"
      })
  void embeddingsAreIntegralsOfTheKernel(String text) {
    Kernel kernel = Kernels.of(text);
    Marginal measure = kernel.measure().axes().get(0);
    KernelValues k = kernel.require(Capability.VALUES);
    Embedding embedding = kernel.require(Capability.EMBEDDING);
    for (double u : new double[] {0.001, 0.3, 0.9}) {
      double x = measure.quantile(u);
      Nodes rule =
          Numerical.rule(
              measure, 40, Math.max(measure.lower(), -30), x, Math.min(measure.upper(), 30));
      Points same = Kernels.line(DOUBLE, x).repeated(0, rule.size());
      assertRelative(integral(rule, k.at(same, rule.at(DOUBLE))), embedding.at(same).at(0), 1e-13);
    }
    Nodes rule = Numerical.rule(measure);
    Points y = rule.at(DOUBLE);
    assertRelative(
        integral(rule, embedding.at(y)), embedding.squaredNorm(DOUBLE).doubleValue(), 1e-13);
    assertRelative(
        integral(rule, k.at(y, y)), embedding.trace(DOUBLE).orElseThrow().doubleValue(), 1e-13);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev order=1",
        "gaussian lengthscale=0.5",
        "gaussian lengthscale=1 std=3",
        "jacobi",
        "jacobi a=-0.5 b=-0.5",
        "jacobi a=-0.9 b=2.5",
        "jacobi a=0.3 b=-0.3",
        "jacobi a=40 b=7"
      })
  void basesAreOrthonormalAndExpandOne(String text) {
    Kernel kernel = Kernels.of(text);
    Basis basis = kernel.require(Capability.BASIS);
    Nodes rule = Numerical.rule(kernel.measure().axes().get(0));
    List<Reals> phi = basis.first(20, rule.at(DOUBLE));
    for (int m = 0; m < 20; m++) {
      assertEquals(integral(rule, phi.get(m)), basis.coefficientsOfOne(20, DOUBLE).at(m), 1e-12);
      for (int n = 0; n <= m; n++) {
        assertEquals(m == n ? 1 : 0, integral(rule, phi.get(m).times(phi.get(n))), 1e-12);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "periodic-sobolev order=1, 4001, 1e-4", "periodic-sobolev order=3 weight=0.5, 2001, 1e-13",
    "periodic-sobolev order=10, 41, 1e-14", "periodic-sobolev order=4/6 weight=1/0.2, 2000, 1e-13",
    "gaussian lengthscale=0.5, 120, 1e-14", "gaussian lengthscale=1/2/5 std=1/0.5/1, 1500, 1e-13"
  })
  void mercerSumsGiveTheKernelAndItsEmbedding(String text, int count, double tolerance) {
    Kernel kernel = Kernels.of(text);
    Points x = Points.of(DOUBLE, Kernels.draws(kernel, 6, text));
    int[] others = {1, 2, 3, 4, 5, 0};
    Reals sigma = kernel.require(Capability.SPECTRUM).first(count, DOUBLE);
    Reals one = kernel.require(Capability.BASIS).coefficientsOfOne(count, DOUBLE);
    List<Reals> phi = kernel.require(Capability.BASIS).first(count, x);
    Reals k = DOUBLE.fill(6, 0);
    Reals mean = k;
    for (int m = count - 1; m >= 0; m--) {
      k = k.plus(phi.get(m).times(phi.get(m).select(others)).times(sigma.at(m)));
      mean = mean.plus(phi.get(m).times(sigma.at(m) * one.at(m)));
    }
    assertArrayEquals(
        k.toDoubles(),
        kernel.require(Capability.VALUES).at(x, x.select(others)).toDoubles(),
        tolerance);
    assertArrayEquals(
        mean.toDoubles(), kernel.require(Capability.EMBEDDING).at(x).toDoubles(), tolerance);
  }

  @Test
  void maternKernelsAreTheTextbookOnesAndMultiply() {
    Kernel kernel = Kernels.of("matern smoothness=0.5/1.5/2.5 lengthscale=0.5/1/2");
    double r = Math.sqrt(3) * 0.3;
    double s = Math.sqrt(5) * 0.4;
    Points x = Points.of(DOUBLE, new double[] {0.1, 0.5, 0.9});
    Points y = Points.of(DOUBLE, new double[] {0.3, 0.2, 0.1});
    assertRelative(
        (1 + r) * (1 + s + s * s / 3) * StrictMath.exp(-0.4 - r - s),
        kernel.require(Capability.VALUES).at(x, y).at(0),
        1e-15);
    assertTrue(kernel.find(Capability.BASIS).isEmpty());
  }

  @Test
  void perAxisLengthScalesMultiplyTheNormOfTheEmbedding() {
    Embedding embedding = Kernels.of("gaussian lengthscale=1/2").require(Capability.EMBEDDING);
    assertRelative(Math.sqrt(2) / 3, embedding.squaredNorm(DOUBLE).doubleValue(), 1e-15);
  }

  @Test
  void bothEndsOfAPeriodAreOnePoint() {
    KernelValues k = Kernels.of("periodic-sobolev order=2 dimension=3").require(Capability.VALUES);
    assertArrayEquals(new double[] {0, 0.5, 0}, k.representative(new double[] {1, 0.5, -0.0}));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-300, 1e-20, 0x1p-53, 1e-9, 0.003, 0.0099, 0.011, 0.2, 0.5})
  void normalQuantilesInvertTheDistributionInTheTails(double u) {
    Marginal normal = new NormalMarginal(0, 2);
    double z = normal.quantile(u) / 2;
    assertRelative(u, Erf.erfc(-z / Math.sqrt(2)) / 2, 1e-14 + 1e-15 * z * z);
    assertEquals(-normal.quantile(1 - (1 - u)), normal.quantile(1 - u), 0);
  }

  @Property(seed = "1", tries = 200)
  void jacobiQuantilesInvertTheDistribution(
      @ForAll @DoubleRange(min = -0.99, max = 30) double a,
      @ForAll @DoubleRange(min = -0.99, max = 1000) double b,
      @ForAll @DoubleRange(min = 0, max = 1) double u) {
    double t = (1 + new Jacobi(a, b).quantile(u)) / 2;
    BetaDistribution beta = new BetaDistribution(null, b + 1, a + 1);
    assertTrue(beta.cumulativeProbability(t - 1e-15) <= u + 1e-12);
    assertTrue(beta.cumulativeProbability(t + 1e-15) >= u - 1e-12);
  }

  @Property(seed = "1", tries = 100)
  void theArcsineQuantileIsACosine(@ForAll @DoubleRange(min = 0, max = 1) double u) {
    assertEquals(-StrictMath.cos(Math.PI * u), new Jacobi(-0.5, -0.5).quantile(u), 4e-15);
  }
}
