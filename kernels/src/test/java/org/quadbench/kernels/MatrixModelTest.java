package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.kernels.Numerical.assertMean;
import static org.quadbench.numerics.Precision.DOUBLE;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.math3.util.FastMath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.kernels.fourier.CircleZeros;
import org.quadbench.kernels.fourier.CircularEnsemble;
import org.quadbench.kernels.fourier.TrigonometricPolynomial;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.MatrixModel;

class MatrixModelTest {
  /** With A = (∫ f φ_m φ_n dω), Σf(x_i) has the mean tr A and the variance ∫ f² Σφ² dω − tr A². */
  @ParameterizedTest
  @CsvSource({
    "periodic-sobolev order=1, 1",
    "periodic-sobolev order=1, 2",
    "periodic-sobolev order=1, 5",
    "periodic-sobolev order=1, 6",
    "gaussian lengthscale=0.5, 1",
    "gaussian lengthscale=0.5, 4",
    "gaussian lengthscale=2 std=0.5, 7",
    "jacobi a=2 b=-0.3, 1",
    "jacobi a=-0.5 b=-0.5, 2",
    "jacobi a=-0.9 b=1.5, 5",
    "jacobi a=4 b=0, 6"
  })
  void linearStatisticsHaveTheMomentsOfTheProjectionDpp(String text, int n) {
    Kernel kernel = Kernels.of(text);
    Nodes rule = Numerical.rule(kernel.measure().axes().get(0));
    List<Reals> phi = kernel.require(Capability.BASIS).first(n, rule.at(DOUBLE));
    List<double[]> sets = sets(kernel, n, 6000);
    for (double frequency : new double[] {1.5, 5, 2 * Math.PI * n}) {
      DoubleUnaryOperator f = x -> FastMath.cos(frequency * x + 0.4);
      Reals values = rule.at(DOUBLE).map(x -> f.applyAsDouble(x[0]));
      double mean = 0;
      double variance = 0;
      for (Reals row : phi) {
        Reals product = values.times(row);
        mean += Numerical.integral(rule, product.times(row));
        variance += Numerical.integral(rule, product.times(product));
        for (Reals other : phi) {
          variance -= FastMath.pow(Numerical.integral(rule, product.times(other)), 2);
        }
      }
      double centre = mean;
      double[] sums =
          sets.stream().mapToDouble(x -> Arrays.stream(x).map(f).sum() - centre).toArray();
      assertMean(0, sums);
      assertMean(variance, Arrays.stream(sums).map(s -> s * s).toArray());
    }
  }

  /** Σx is uniform modulo 1 under the circular ensemble, and has the density 2 sin² for even N. */
  @ParameterizedTest
  @CsvSource({"2, 0.75", "6, 0.75", "7, 0.5", "20, 0.75", "21, 0.5"})
  void evenSizesAreTiltedBySineSquared(int n, double mean) {
    assertMean(
        mean,
        sets(Kernels.of("periodic-sobolev order=1"), n, 2000).stream()
            .mapToDouble(x -> FastMath.pow(FastMath.sin(Math.PI * Arrays.stream(x).sum()), 2))
            .toArray());
  }

  /** N separate changes of sign are all the zeros that a wave of degree N has. */
  @ParameterizedTest
  @CsvSource({"1, 50", "2, 500", "3, 500", "16, 2000", "64, 500", "101, 100", "4096, 2"})
  void everyZeroOfTheSzegoPolynomialIsFound(int n, int draws) {
    Rng rng = Rng.keyed("zeros");
    for (int draw = 0; draw < draws; draw++) {
      TrigonometricPolynomial wave = CircularEnsemble.characteristic(n, rng);
      double[] x = CircleZeros.of(wave);
      TrigonometricPolynomial.Samples below =
          wave.at(Arrays.stream(x).map(zero -> zero - 1e-9 / n).toArray());
      TrigonometricPolynomial.Samples above =
          wave.at(Arrays.stream(x).map(zero -> zero + 1e-9 / n).toArray());
      assertEquals(n, x.length);
      for (int i = 0; i < n; i++) {
        assertTrue(below.value[i] * above.value[i] < 0);
        assertTrue(i == 0 ? x[i] >= 0 && x[n - 1] <= 1 : x[i] - x[i - 1] > 2e-9 / n);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0.3 0.300001 0.7 0.9",
    "0.3 0.3001 0.3002 0.30035 0.8",
    "0.001 0.002 0.249 0.2501 0.2502 0.9999",
    "0.25 0.5 0.75"
  })
  void clustersAreTakenApart(String text) {
    double[] zeros = Stream.of(text.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    double[] re = new double[zeros.length + 1];
    double[] im = new double[zeros.length + 1];
    re[0] = 1;
    for (double zero : zeros) {
      // Times 2 sin π(x − zero), whose upper coefficient is c + is and whose lower is c − is.
      double c = -StrictMath.sin(Math.PI * zero);
      double s = -StrictMath.cos(Math.PI * zero);
      for (int j = zeros.length; j >= 0; j--) {
        double lowRe = j == 0 ? 0 : re[j - 1];
        double lowIm = j == 0 ? 0 : im[j - 1];
        double next = c * (lowRe + re[j]) - s * (lowIm - im[j]);
        im[j] = c * (lowIm + im[j]) + s * (lowRe - re[j]);
        re[j] = next;
      }
    }
    assertArrayEquals(
        zeros,
        CircleZeros.of(new TrigonometricPolynomial(re, im)),
        text.contains("0.30035") ? 2e-5 : 1e-8);
  }

  @Test
  void theGaussianModelAtN2000FillsTheSemicircle() {
    // For ℓ = 0.5 and τ = 1 the radius is √(N/c), with 4c = √17.
    double[] x = sets(Kernels.of("gaussian lengthscale=0.5"), 2000, 1).get(0);
    double radius = Math.sqrt(4 * 2000 / Math.sqrt(17));
    for (int i = 0; i < x.length; i++) {
      double t = Math.max(-1, Math.min(1, x[i] / radius));
      assertEquals(
          i + 0.5, 2000 * (0.5 + (t * Math.sqrt(1 - t * t) + StrictMath.asin(t)) / Math.PI), 4);
      assertTrue(i == 0 || x[i] > x[i - 1]);
    }
  }

  private static List<double[]> sets(Kernel kernel, int n, int count) {
    Rng rng = Rng.keyed("matrix" + n);
    MatrixModel model = kernel.require(Capabilities.MATRIX_MODEL);
    return Stream.generate(() -> model.draw(n, rng).at(Precision.DOUBLE).axis(0).toDoubles())
        .limit(count)
        .toList();
  }
}
