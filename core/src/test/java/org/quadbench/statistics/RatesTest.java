package org.quadbench.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Rate;
import org.quadbench.spi.Status;

class RatesTest {
  private static List<Point> curve(IntStream sizes, IntToDoubleFunction error) {
    return sizes
        .mapToObj(
            n ->
                MadeUpSamples.of(
                        MadeUpSamples.FIXED,
                        MadeUpSamples.known(n, Double.NaN),
                        error.applyAsDouble(n))
                    .point())
        .toList();
  }

  @Test
  void aPowerIsFittedOverTheUpperHalfOfLogN() {
    Rate rate =
        Rates.ofMeans(
                curve(IntStream.rangeClosed(5, 100), n -> n < 23 ? 1 : 3 * Math.pow(n, -4)),
                MadeUpSamples.FIXED)
            .orElseThrow();
    assertEquals(List.of(false, 23, 100), List.of(rate.geometric(), rate.from(), rate.to()));
    assertEquals(-4, rate.rate(), 1e-12);
    assertTrue(rate.partial() && rate.low() < -4 && -4 < rate.high() && rate.high() < -3.99999);
    assertEquals(Math.log(3), rate.intercept(), 1e-11);
  }

  @Test
  void aSignedMeanThatMayBeZeroHasNoRate() {
    for (double bias : new double[] {0.01, 10}) {
      double[] errors = IntStream.range(0, 20).mapToDouble(i -> i - 9.5 + bias).toArray();
      List<Point> points =
          IntStream.of(4, 8, 16)
              .mapToObj(
                  n ->
                      SampleTest.summary(
                          n, true, Double.NaN, DoubleStream.of(errors).map(e -> e / n).toArray()))
              .toList();
      assertEquals(bias == 10, Rates.ofMeans(points, MadeUpSamples.SIGNED).isPresent());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theDataChooseTheModelWhateverTheSpectrum(boolean exponential) {
    Rng rng = Rng.keyed("model");
    for (int i = 0; i < 50; i++) {
      Rate falling =
          Rates.ofMeans(
                  curve(
                      IntStream.rangeClosed(1, 12).map(k -> 10 * k),
                      n -> Math.exp(-n / 2.0 + rng.normal() / 2)),
                  new Nature(false, false, true, exponential))
              .orElseThrow();
      assertTrue(falling.geometric());
      assertEquals(-0.5, falling.rate(), 0.03);
      assertFalse(
          Rates.ofMeans(
                  curve(
                      IntStream.of(4, 8, 16, 32, 64, 128, 256),
                      n -> Math.exp(rng.normal() / 5) / n),
                  new Nature(false, false, true, exponential))
              .orElseThrow()
              .geometric());
      assertFalse(
          Rates.ofMeans(
                  curve(
                      IntStream.rangeClosed(5, 100),
                      n -> Math.exp(rng.normal() / 3) * Math.pow(n, -6)),
                  new Nature(false, false, true, exponential))
              .orElseThrow()
              .geometric());
    }
  }

  /** The means of ez on a bump under the Chebyshev measure, whose slope goes from −13 to −26. */
  @Test
  void aCurveThatIsNoPowerHasNoRate() {
    List<Integer> sizes = List.of(8, 11, 15, 21, 29, 41, 56, 78, 108, 150);
    double[] means = {
      1.2e-5, 1.7e-6, 3.2e-7, 1.5e-8, 6.5e-10, 4.1e-12, 7.9e-14, 2.8e-16, 4.6e-19, 9.1e-23
    };
    List<Point> points = curve(sizes.stream().mapToInt(n -> n), n -> means[sizes.indexOf((int) n)]);
    assertEquals(Optional.empty(), Rates.ofMeans(points, MadeUpSamples.ERROR));
    assertEquals(Optional.empty(), Rates.fit(points, Point::median, false));
    assertEquals(Optional.empty(), Rates.fit(points, Point::median, false, 8, 150));
    assertTrue(Rates.fit(points, Point::median, false, 8, 15).isPresent());
  }

  /**
   * The medians of ez on independent nodes, whose slope goes unevenly from 12 to 27 in the window.
   */
  @Test
  void theNoiseOfTheMeansHidesNoBendOfTheMedians() {
    List<Integer> sizes = List.of(5, 7, 9, 13, 17, 25, 35, 49, 69, 99);
    double[] logs = {-1.59, -1.09, -0.27, 1.44, 3.18, 7.33, 11.29, 18.27, 25.2, 34.94};
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < logs.length; i++) {
      // One draw is far above the others, so that the mean is known only to a factor.
      double[] draws = Rows.filled(101, Math.exp(logs[i]));
      draws[0] *= 1e9;
      Known known = MadeUpSamples.known(sizes.get(i), Double.NaN);
      points.add(MadeUpSamples.of(MadeUpSamples.WORST_CASE, known, draws).point());
    }
    assertEquals(Optional.empty(), Rates.fit(points, Point::median, false));
  }

  @Test
  void aPowerAfterALongPlateauKeepsItsRate() {
    List<Point> points = curve(IntStream.rangeClosed(5, 100), n -> Math.pow(Math.max(n, 20), -6));
    assertTrue(Rates.fit(points, Point::median, false, 5, 100).isEmpty());
    assertEquals(-6, Rates.fit(points, Point::median, false).orElseThrow().rate(), 1e-9);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 7, 13})
  void aRootInTheExponentIsNeitherModelAndALogarithmIsStillAPower(int count) {
    int[] sizes =
        IntStream.range(0, count).map(i -> (int) (8 * Math.pow(64, i / (count - 1.0)))).toArray();
    for (boolean exponential : List.of(false, true)) {
      Nature nature = new Nature(false, false, true, exponential);
      assertEquals(
          Optional.empty(),
          Rates.ofMeans(curve(IntStream.of(sizes), n -> Math.exp(-3 * Math.sqrt(n))), nature));
      List<Point> logged = curve(IntStream.of(sizes), n -> Math.pow(Math.log(n) / n, 4));
      assertEquals(-3.2, Rates.ofMeans(logged, nature).orElseThrow().rate(), 0.1);
    }
  }

  @Test
  void drawsThatAllMissThePeakHaveNoRate() {
    assertTrue(
        Rates.ofMeans(
                MadeUpSamples.curve(MadeUpSamples.ERROR, 6, 50, Double.NaN, () -> 1e-30),
                MadeUpSamples.ERROR)
            .isEmpty());
    Rng rng = Rng.keyed("short");
    assertTrue(
        Rates.ofMeans(
                MadeUpSamples.curve(MadeUpSamples.ERROR, 6, 50, 100, rng::uniform),
                MadeUpSamples.ERROR)
            .isEmpty());
  }

  @Test
  void anInfiniteMeanHasNoRate() {
    Rng rng = Rng.keyed("infinite");
    List<Point> points =
        MadeUpSamples.curve(
            MadeUpSamples.ERROR, 6, 400, Double.NaN, () -> Math.pow(rng.uniform(), -2));
    assertTrue(Rates.ofMeans(points, MadeUpSamples.ERROR).isEmpty());
  }

  @Test
  void aSmallFallIsNoEvidenceOfAGeometricRate() {
    List<Point> points =
        curve(IntStream.rangeClosed(1, 10).map(k -> 5 * k), n -> Math.exp(-0.06 * n));
    assertFalse(Rates.ofMeans(points, MadeUpSamples.ERROR).orElseThrow().geometric());
  }

  @Test
  void pointsThatCannotBeTrustedAreLeftOut() {
    List<Point> points =
        new ArrayList<>(curve(IntStream.of(2, 4, 8, 16), n -> n == 16 ? 0 : -1.0 / n));
    for (Status status : List.of(Status.ROUNDING, Status.UNRESOLVED, Status.FAILED)) {
      points.add(
          MadeUpSamples.lone(MadeUpSamples.known(16 * points.size(), Double.NaN), status, 5, 1));
    }
    Rate rate = Rates.fit(points, Point::median, false, 1, 1000).orElseThrow();
    assertEquals(-1, rate.rate(), 1e-14);
    assertEquals(List.of(2, 8), List.of(rate.from(), rate.to()));
    assertTrue(Rates.fit(points, Point::median, false, 8, 1000).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 12})
  void theIntervalCoversTheRateUnderUnevenNoise(int count) {
    Rng rng = Rng.keyed("coverage");
    int covered = 0;
    for (int i = 0; i < 200; i++) {
      List<Point> points =
          IntStream.rangeClosed(1, count)
              .map(k -> 1 << k)
              .mapToObj(
                  n ->
                      SampleTest.summary(
                          n,
                          false,
                          1.0 / n / n,
                          DoubleStream.generate(() -> rng.gamma(n) / n / n / n)
                              .limit(40)
                              .toArray()))
              .toList();
      Rate rate = Rates.ofMeans(points, MadeUpSamples.ERROR).orElseThrow();
      covered += rate.low() <= -2 && -2 <= rate.high() ? 1 : 0;
    }
    assertEquals(0.95, covered / 200.0, 0.04);
  }
}
