package org.quadbench.metrics.integrands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.apache.commons.math3.special.Erf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;

class IntegrandsTest {
  private static final Catalogue CATALOGUE = Catalogue.of(Integrands.definitions());
  private static final GaussIntegrator LEGENDRE =
      new GaussIntegratorFactory().legendreHighPrecision(16, 0, 1);

  /** (p + 1)/2 · ((1 + x)/2)^p on [−1, 1]. */
  private record Power(double p) implements Marginal {
    @Override
    public double lower() {
      return -1;
    }

    @Override
    public double upper() {
      return 1;
    }

    @Override
    public double quantile(double u) {
      return 2 * Math.pow(u, 1 / (p + 1)) - 1;
    }

    @Override
    public double density(double x, double fromLower, double fromUpper) {
      return (p + 1) / 2 * Math.pow(fromLower / 2, p);
    }
  }

  /** A normal law that the integrands do not recognise, so that they take their general way. */
  private record Normal(double std) implements Marginal {
    @Override
    public double lower() {
      return Double.NEGATIVE_INFINITY;
    }

    @Override
    public double upper() {
      return Double.POSITIVE_INFINITY;
    }

    @Override
    public double quantile(double u) {
      return std * Math.sqrt(2) * Erf.erfInv(2 * u - 1);
    }

    @Override
    public double density(double x, double fromLower, double fromUpper) {
      return Math.exp(-x * x / (2 * std * std)) / (std * Math.sqrt(2 * Math.PI));
    }
  }

  private static Integrand integrand(String text, Marginal... axes) {
    return CATALOGUE.choice(Kind.INTEGRAND, text).make().on(Kernel.on(new Measure(List.of(axes))));
  }

  private static Integrand onCube(String text, int dimension) {
    return integrand(
        text, Collections.nCopies(dimension, new Marginal.Uniform()).toArray(Marginal[]::new));
  }

  private static void assertUlps(double expected, double actual, int ulps) {
    assertEquals(expected, actual, ulps * Math.ulp(expected));
  }

  /**
   * Composite Gauss-Legendre on [0, 1], with panels that end at every kink and close in on the
   * bump's edges.
   */
  private static double legendre(DoubleUnaryOperator f) {
    double edge = (1 - Math.sqrt(0.95)) / 2;
    double[] cuts = {
      0, edge, 0.02, 0.03, 0.05, 0.1, 0.2, 0.37, 0.5, 0.65, 0.8, 0.9, 0.95, 0.97, 0.98, 1 - edge, 1
    };
    return IntStream.range(1, cuts.length)
        .mapToDouble(
            i ->
                (cuts[i] - cuts[i - 1])
                    * LEGENDRE.integrate(
                        u -> f.applyAsDouble(cuts[i - 1] + u * (cuts[i] - cuts[i - 1]))))
        .sum();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "genz-oscillatory: {a: [[20, 0.001]], u: 0.1}",
        "genz-product-peak: {a: [[5, 2]], u: [[0.37, 0.8]]}",
        "genz-corner-peak: {a: [[3, 0.01]]}",
        "genz-gaussian",
        "genz-continuous: {u: [[0.2, 0.5]]}",
        "genz-discontinuous: {a: [[2, 0.5]], u: [[0.37, 0.8]]}",
        "bump",
        "abs",
        "sobol-g: {a: [[0, 3]]}",
        "step"
      })
  void integralAndVarianceMatchGaussLegendreOnTheSquare(String text) {
    Integrand f = onCube(text, 2);
    double mean = legendre(x -> legendre(y -> f.at(new double[] {x, y})));
    double variance = legendre(x -> legendre(y -> Math.pow(f.at(new double[] {x, y}) - mean, 2)));
    assertEquals(mean, f.integral(Target.ONE), 2e-15 * (Math.abs(mean) + Math.sqrt(variance)));
    assertEquals(variance, f.variance().orElseThrow(), 1e-12 * variance);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "genz-oscillatory",
        "genz-product-peak",
        "genz-gaussian",
        "genz-continuous",
        "genz-discontinuous",
        "bump",
        "abs",
        "step"
      })
  void integralMatchesGaussLegendreUnderAPolynomialDensity(String text) {
    Integrand f = integrand(text, new Power(2));
    double mean = legendre(u -> 3 * u * u * f.at(new double[] {2 * u - 1}));
    assertEquals(mean, f.integral(Target.ONE), 2e-15 * Math.abs(mean));
  }

  @Test
  void valuesFollowTheFormulas() {
    double[] x = {0.25, 0.75};
    assertEquals(Math.cos(2 * Math.PI * 0.37 + 3), onCube("genz-oscillatory", 2).at(x), 1e-15);
    assertUlps(1 / (0.04 + 0.0144) / (0.04 + 0.1444), onCube("genz-product-peak", 2).at(x), 8);
    assertUlps(0.125, onCube("genz-corner-peak", 2).at(x), 4);
    assertUlps(Math.exp(-25 * 0.1588), onCube("genz-gaussian", 2).at(x), 8);
    assertUlps(Math.exp(-2.5), onCube("genz-continuous", 2).at(x), 8);
    assertEquals(0, onCube("genz-discontinuous", 2).at(x));
    assertUlps(
        Math.exp(2.5), onCube("genz-discontinuous", 3).at(new double[] {0.25, 0.25, 0.75}), 8);
    assertUlps(Math.exp(-2 / 0.7), onCube("bump", 2).at(x), 8);
    assertUlps(Math.exp(-1 / 0.7), integrand("bump", new Power(1)).at(new double[] {0.5}), 8);
    assertEquals(0.25, onCube("abs", 2).at(x));
    assertEquals(-1, onCube("step", 2).at(x));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-3, 1, 2.5})
  void gaussianIntegralsMatchTheirClosedForms(double std) {
    Normal normal = new Normal(std);
    double spread = 1 + 50 * std * std;
    assertUlps(std * Math.sqrt(2 / Math.PI), integrand("abs", normal).integral(Target.ONE), 4);
    assertUlps(-0.5, integrand("step", normal, normal).integral(Target.ONE), 4);
    assertUlps(
        Math.exp(-25 * 0.37 * 0.37 / spread) / Math.sqrt(spread),
        integrand("genz-gaussian", normal).integral(Target.ONE),
        8);
    assertEquals(
        Math.cos(2 * Math.PI * 0.37) * Math.exp(-4.5 * std * std),
        integrand("genz-oscillatory", normal).integral(Target.ONE),
        5e-16);
  }

  @Test
  void aJumpIsTakenWhereItIsAndNotWhereTRoundsTo() {
    Integrand f = integrand("genz-discontinuous: {u: 0.5}", new Power(0));
    assertEquals(0, f.at(new double[] {1e-17}));
    assertUlps(Math.E, f.at(new double[] {0}), 2);
    // t = (1 + x)/2 is 0.1 at −0.8 + 1.1e-17, which lies between two doubles.
    Integrand early = integrand("genz-discontinuous: {u: 0.1}", new Power(0));
    assertEquals(0, early.at(new double[] {Math.nextUp(-0.8)}));
    assertUlps(Math.exp(0.2), early.at(new double[] {-0.8}), 4);
    assertEquals(1, onCube("step", 1).at(new double[] {Math.nextUp(0.5)}));
    assertEquals(-1, onCube("step", 1).at(new double[] {0.5}));
  }

  /** Under (p + 1) t^p, the mass up to u is u^(p+1), and e^at is 1 to within a·u. */
  @Property(tries = 8, seed = "1")
  void aJumpNextToAnEndKeepsItsMass(
      @ForAll @IntRange(min = 12, max = 30) int zeros,
      @ForAll @DoubleRange(min = -0.8, max = 5) double p) {
    Integrand f = integrand("genz-discontinuous: {a: 1e-6, u: 1e-" + zeros + "}", new Power(p));
    double mass = Math.pow(Double.parseDouble("1e-" + zeros), p + 1);
    assertEquals(mass, f.integral(Target.ONE), 1e-13 * mass);
  }

  /** Every difficulty and width, against the Gaussian integrals that have closed forms. */
  @Property(tries = 12, seed = "1")
  void theStatedErrorOfAnIntegralCoversItsTrueError(
      @ForAll @DoubleRange(min = -6, max = 3) double logA,
      @ForAll @DoubleRange(min = -9, max = 0) double logStd,
      @ForAll @DoubleRange(min = 0, max = 1) double u) {
    double a = Math.pow(10, logA);
    double std = Math.pow(10, logStd);
    Precision wide = new Precision(192);
    Real half = wide.real(a).times(std).pow(2).scalb(-1);
    Real spread = half.scalb(2).plus(1);
    Real bell =
        wide.real(a).times(u).pow(2).dividedBy(spread).negate().exp().dividedBy(spread.sqrt());
    Real wave = half.negate().exp().times(wide.of(2 * u).cosSinPi().cos().get(0));
    String arguments = ": {a: " + a + ", u: " + u + "}";
    assertCovered(bell, integrand("genz-gaussian" + arguments, new Normal(std)));
    assertCovered(wave, integrand("genz-oscillatory" + arguments, new Normal(std)));
  }

  private static void assertCovered(Real exact, Integrand f) {
    double integral = f.integral(Target.ONE);
    double error = f.integralError(Target.ONE);
    assertEquals(exact.doubleValue(), integral, error + 2 * Math.ulp(integral));
    assertTrue(error < 1e-11, "a useless bound: " + error);
  }

  @Test
  void aProductLeavesTheRangeOfDoublesOnlyIfItsResultDoes() {
    // Thirty factors of 1e-12 and thirty of 1e6, at their peaks.
    String a = String.join(", ", Collections.nCopies(30, "1e-6")) + ", 1000".repeat(30);
    double[] peak = new double[60];
    Arrays.fill(peak, 0.37);
    assertEquals(1e-180, onCube("genz-product-peak: {a: [[" + a + "]]}", 60).at(peak), 1e-193);
  }

  @Test
  void sobolsFunctionHasItsVariance() {
    assertEquals(1.91928765913e-01, onCube("sobol-g", 8).variance().orElseThrow(), 1e-12);
    assertEquals(1, onCube("sobol-g", 8).integral(Target.ONE));
  }

  @Test
  void aSingularDensityIsIntegratedOrRefused() {
    // P(x > 0) = 1 − 2^−(p+1).
    assertUlps(1 - Math.pow(2, 0.9), integrand("step", new Power(-0.9)).integral(Target.ONE), 8);
    assertThrows(
        NotApplicable.class, () -> integrand("step", new Power(-0.96)).integral(Target.ONE));
    assertThrows(NotApplicable.class, () -> integrand("genz-corner-peak", new Normal(1)));
    assertThrows(NotApplicable.class, () -> onCube("bump", 1).integral(Target.basisFunction(2)));
    assertThrows(NotApplicable.class, () -> onCube("genz-gaussian: {a: [[1, 2]]}", 3));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1e-6",
    "1, 1000",
    "20, 0.001",
    "20, 1",
    "50, 30",
    "100, 1e-6",
    "100, 0.5",
    "1000, 1e-4"
  })
  void theCornerPeakWithEqualSteepnessIsABetaIntegral(int dimension, double a) {
    Real exact = Precision.DOUBLE_DOUBLE.real(1);
    for (int k = 1; k <= dimension; k++) {
      exact = exact.dividedBy(Precision.DOUBLE_DOUBLE.real(a).times(k).plus(1));
    }
    assertUlps(
        exact.doubleValue(),
        onCube("genz-corner-peak: {a: " + a + "}", dimension).integral(Target.ONE),
        1);
  }

  @Test
  void theCornerPeakMatchesTheSumOverCorners() {
    double[] a = {0.001, 0.02, 0.3, 4, 50, 0.6, 0.07, 0.008};
    Precision wide = new Precision(384);
    Real sum = wide.real(0);
    for (int corner = 0; corner < 1 << a.length; corner++) {
      Real height = wide.real(1);
      for (int i = 0; i < a.length; i++) {
        height = height.plus((corner >> i & 1) * a[i]);
      }
      sum = sum.plus(wide.real(Integer.bitCount(corner) % 2 == 0 ? 1 : -1).dividedBy(height));
    }
    for (int i = 0; i < a.length; i++) {
      sum = sum.dividedBy(a[i]).dividedBy(i + 1);
    }
    assertUlps(
        sum.doubleValue(),
        onCube("genz-corner-peak: {a: [" + Arrays.toString(a) + "]}", a.length)
            .integral(Target.ONE),
        1);
  }

  @Test
  void aSumOfBasisFunctionsIsKnownAgainstEveryTarget() {
    // The sine basis, in which 1 has the coefficients 2√2/πm for odd m.
    Basis.Formula sine = (m, x) -> Math.sqrt(2) * Math.sin(Math.PI * (m + 1) * x[0]);
    Kernel kernel =
        Kernel.on(Measure.uniform(1))
            .with(
                Capability.BASIS,
                Basis.ofDoubles(sine, m -> m % 2 == 0 ? Math.sqrt(8) / (Math.PI * (m + 1)) : 0));
    Integrand f =
        CATALOGUE
            .choice(Kind.INTEGRAND, "basis-sum: {coefficients: [2, 0, -0.5, 3]}")
            .make()
            .on(kernel);
    double mean = legendre(x -> f.at(new double[] {x}));
    assertEquals(mean, f.integral(Target.ONE), 1e-14);
    assertEquals(
        legendre(
            x ->
                f.at(new double[] {x})
                    * (4 * sine.at(2, new double[] {x}) + sine.at(5, new double[] {x}))),
        f.integral(Target.of(List.of(0.0, 0.0, 4.0, 0.0, 0.0, 1.0))),
        1e-14);
    assertEquals(
        legendre(x -> Math.pow(f.at(new double[] {x}) - mean, 2)),
        f.variance().orElseThrow(),
        1e-13);
    assertEquals(9.25, f.tail(1).orElseThrow());
    Integrand harmonic =
        CATALOGUE
            .choice(Kind.INTEGRAND, "basis-sum: {coefficients: {harmonic: 4}}")
            .make()
            .on(kernel);
    assertEquals(0.25, harmonic.integral(Target.basisFunction(4)));
    assertEquals(0, harmonic.integral(Target.basisFunction(5)));
  }
}
