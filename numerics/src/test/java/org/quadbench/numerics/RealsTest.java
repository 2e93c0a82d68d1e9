package org.quadbench.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quadbench.numerics.loops.Rows;

/** Every rung against BigDecimal, and against identities of the elementary functions. */
class RealsTest {
  private static final MathContext EXACT = new MathContext(400);

  static Stream<Precision> rungs() {
    return Stream.iterate(Precision.DOUBLE, Precision::next).limit(5);
  }

  private static BigDecimal decimal(Real x) {
    BigDecimal power = new BigDecimal(2).pow((int) x.exponent, EXACT);
    return new BigDecimal(x.mantissa).multiply(power, EXACT);
  }

  private static void assertClose(BigDecimal expected, Reals actual, double scale) {
    double error = decimal(actual.get(0)).subtract(expected).abs().doubleValue();
    assertTrue(
        error <= 4 * actual.precision().epsilon() * scale,
        () -> expected + " is off by " + error + " at " + actual.precision());
  }

  @Property(seed = "1", tries = 100)
  void arithmeticMatchesBigDecimal(@ForAll long seed) {
    Rng rng = Rng.keyed("arithmetic " + seed);
    double a = Math.scalb(rng.normal(), rng.nextInt(80) - 40);
    double b = Math.scalb(rng.normal(), rng.nextInt(80) - 40);
    rungs()
        .forEach(
            precision -> {
              Reals x = precision.of(a).dividedBy(precision.of(3.0));
              Reals y = precision.of(b).dividedBy(precision.of(7.0));
              BigDecimal p = decimal(x.get(0));
              BigDecimal q = decimal(y.get(0));
              assertClose(new BigDecimal(a).divide(new BigDecimal(3), EXACT), x, Math.abs(a));
              assertClose(p.add(q), x.plus(y), Math.abs(a) + Math.abs(b));
              assertClose(p.subtract(q), x.minus(y), Math.abs(a) + Math.abs(b));
              assertClose(p.multiply(q), x.times(y), Math.abs(a * b));
              assertClose(p.multiply(q), x.times(y.get(0)), Math.abs(a * b));
              assertClose(p.multiply(q), x.dot(y), Math.abs(a * b));
              assertClose(p.divide(q, EXACT), x.dividedBy(y), 3 * Math.abs(a / b));
              assertClose(p.abs().sqrt(EXACT), x.abs().sqrt(), Math.sqrt(Math.abs(a)));
              assertClose(
                  p.multiply(q).add(p),
                  x.polynomial(x.get(0), y.get(0)),
                  Math.abs(a) + Math.abs(a * b));
            });
  }

  @ParameterizedTest
  @MethodSource("rungs")
  void expMatchesItsSeries(Precision precision) {
    for (double x : new double[] {-40.25, -1e-9, 0, 0.34, 1, 17.5}) {
      BigDecimal sum = BigDecimal.ZERO;
      BigDecimal term = BigDecimal.ONE;
      for (int k = 1; k < 600; k++) {
        sum = sum.add(term, EXACT);
        term = term.multiply(new BigDecimal(x)).divide(new BigDecimal(k), EXACT);
      }
      assertClose(sum, precision.of(x).exp(), sum.doubleValue());
      assertClose(new BigDecimal(x), precision.of(precision.real(x).exp().log()), 1 + Math.abs(x));
    }
    assertEquals(0, precision.of(-1e300).exp().at(0));
  }

  @ParameterizedTest
  @MethodSource("rungs")
  void cosinesAndSinesHaveTheirAlgebraicValues(Precision precision) {
    BigDecimal half = new BigDecimal("0.5");
    BigDecimal rootThreeHalves = new BigDecimal("0.75").sqrt(EXACT);
    for (int turns = -2; turns <= 2; turns++) {
      Reals.CosSin sixth = precision.of(1.0 + 12 * turns).dividedBy(precision.of(6.0)).cosSinPi();
      assertClose(rootThreeHalves, sixth.cos(), 8);
      assertClose(half, sixth.sin(), 8);
      Reals.CosSin third = precision.of(4.0 + 6 * turns).dividedBy(precision.of(3.0)).cosSinPi();
      assertClose(half.negate(), third.cos(), 8);
      assertClose(rootThreeHalves.negate(), third.sin(), 8);
    }
    assertArrayEquals(
        new double[] {1, 0, -1, 0},
        precision.of(0, 0.5, 1, 1.5).cosSinPi().cos().plus(0.0).toDoubles());
  }

  @Test
  void normsSurviveSquaresOutsideTheRange() {
    assertEquals(5e-200, Rows.norm(new double[] {3e-200, 4e-200}), 1e-214);
    assertEquals(5e200, Rows.norm(new double[] {3e200, 4e200}), 1e186);
  }

  @Test
  void arraysOfTwoPrecisionsDoNotMix() {
    assertThrows(
        IllegalArgumentException.class,
        () -> Precision.DOUBLE.of(1.0).plus(Precision.DOUBLE_DOUBLE.of(1.0)));
  }

  @Property(seed = "3", tries = 60)
  void logarithmsAndPowersInvertExpAndProducts(@ForAll long seed) {
    Rng rng = Rng.keyed("logarithm " + seed);
    double y = Math.scalb(rng.normal(), rng.nextInt(40) - 32);
    rungs()
        .forEach(
            precision -> {
              Reals x = precision.of(precision.real(y).exp());
              Reals wide = x.to(precision.next());
              // exp(log x + δ)/x − 1 = δ, and the error has to be small beside log x, even near 1.
              Reals delta = x.log().to(wide.precision()).exp().dividedBy(wide).plus(-1);
              assertTrue(Math.abs(delta.at(0)) <= 4 * precision.epsilon() * Math.abs(y));
              BigDecimal p = decimal(x.get(0));
              double root = StrictMath.exp(y / 2) * (1 + Math.abs(y));
              assertClose(p.sqrt(EXACT), x.pow(0.5), root);
              if (Math.abs(y) < 100) {
                assertClose(p.multiply(p), x.square(), StrictMath.exp(2 * y));
                assertClose(p.pow(-3, EXACT).negate(), x.negate().pow(-3), StrictMath.exp(-3 * y));
              }
            });
  }

  @ParameterizedTest
  @MethodSource("rungs")
  void zeroHasPowers(Precision precision) {
    assertArrayEquals(new double[] {0, 1}, precision.of(0, 1).pow(1.5).toDoubles());
    assertArrayEquals(new double[] {1, 1}, precision.of(0, 5).pow(0).toDoubles());
    assertArrayEquals(new double[] {1, 1}, precision.of(0, 5).pow(precision.real(0)).toDoubles());
  }

  @ParameterizedTest
  @MethodSource("rungs")
  void minAndMaxSeeTheLastDigitsAndLoseNone(Precision precision) {
    double tiny = 64 * precision.epsilon();
    Reals x = precision.of(1, -1, 1e-30).plus(precision.of(tiny, -tiny, 0));
    Reals y = precision.of(1, -1, 1e30);
    assertArrayEquals(new double[] {0, -tiny, -1e30}, x.min(y).minus(y).toDoubles());
    assertArrayEquals(new double[] {tiny, 0, 0}, x.max(y).minus(y).toDoubles());
    assertEquals(1e-30, y.min(x).at(2));
    assertArrayEquals(new double[] {1, 0, 2}, y.max(0).min(2).toDoubles());
  }

  @Test
  void aWideSumOfDoublesKeepsWhatCancels() {
    Rng rng = Rng.keyed("wide sum");
    for (int n : new int[] {1, 255, 256, 257, 4096, 10_001}) {
      double[] x = new double[n];
      Arrays.setAll(x, i -> Math.scalb(rng.normal(), -rng.nextInt(60)));
      Reals exact = new Precision(192).of(x).sum();
      double error = Precision.DOUBLE.of(x).wideSum().to(exact.precision()).minus(exact).at(0);
      assertEquals(0, error, 0x1p-100 * Precision.DOUBLE.of(x).abs().sum().at(0));
    }
  }

  @Test
  void spreadingUndoesASelection() {
    for (Precision precision :
        List.of(Precision.DOUBLE, Precision.DOUBLE_DOUBLE, new Precision(192))) {
      assertArrayEquals(
          new double[] {0, 7, 0, 5}, precision.of(5, 7).spread(new int[] {3, 1}, 4).toDoubles());
    }
  }
}
