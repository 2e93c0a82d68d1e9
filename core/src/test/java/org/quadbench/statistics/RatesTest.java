package org.quadbench.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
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
      Sample sample =
          MadeUpSamples.of(
              MadeUpSamples.FIXED, MadeUpSamples.known(16 * points.size(), Double.NaN));
      points.add(MadeUpSamples.add(sample, status, 5, 1).point());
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
