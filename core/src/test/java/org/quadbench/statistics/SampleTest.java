package org.quadbench.statistics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
import org.quadbench.report.Curve.Point;
import org.quadbench.spi.Status;

class SampleTest {
  static Point summary(int n, boolean signed, double expected, double... values) {
    return MadeUpSamples.of(
            signed ? MadeUpSamples.SIGNED : MadeUpSamples.ERROR,
            MadeUpSamples.known(n, expected),
            values)
        .point();
  }

  private static Point summary(double... values) {
    return summary(1, false, Double.NaN, values);
  }

  @Test
  void aSmallSampleHasItsStatisticsButNoInterval() {
    Point point = summary(8, 1, 4, 2);
    assertArrayEquals(
        new double[] {3.75, 3, 1.3, 6.8, Math.sqrt(8), Double.NaN, Double.NaN},
        new double[] {
          point.mean(),
          point.median(),
          point.q10(),
          point.q90(),
          point.geometricMean(),
          point.meanLow(),
          point.meanHigh()
        },
        1e-14);
  }

  @Test
  void aFailedTrialEmptiesTheMeanButNotAQuantileThatItCannotMove() {
    double[] values = IntStream.range(0, 1001).mapToDouble(i -> 1000 + i).toArray();
    Point point = MadeUpSamples.endingIn(Status.FAILED, Double.NaN, 0, values).point();
    assertEquals(List.of(1002L, 1001L), List.of(point.repetitions(), point.established()));
    assertEquals(List.of(1500.0, 1100.0), List.of(point.median(), point.q10()));
    DoubleStream.of(
            point.mean(),
            point.meanLow(),
            point.meanHigh(),
            point.sampleMean(),
            point.sd(),
            point.geometricMean())
        .forEach(statistic -> assertEquals(Double.NaN, statistic));
    assertEquals(
        Double.NaN, MadeUpSamples.endingIn(Status.FAILED, Double.NaN, 0, 3).point().median());
    assertEquals(Double.NaN, summary().mean());
  }

  @ParameterizedTest
  @CsvSource({"ROUNDING, 1e-30, 3", "ROUNDING, 0.08, 3", "ROUNDING, 0.1, NaN"})
  void aDoubtfulTrialCountsIfItCannotMoveTheMeanByOnePerCent(
      Status status, double error, double mean) {
    Point point = MadeUpSamples.endingIn(status, 0, error, 4, 5).point();
    assertEquals(mean, point.mean());
    assertEquals(3 + error / 3, point.bound(), 1e-12);
    assertEquals(4, point.median());
    assertEquals(Double.NaN, point.geometricMean());
  }

  @Test
  void anImpossibleValueIsNoMeanWhateverItsErrorEstimate() {
    assertEquals(Double.NaN, MadeUpSamples.endingIn(Status.ROUNDING, -1e-17, 1e-30).point().mean());
  }

  @Test
  void theMeanComesFromTheTermsAndAllElseFromTheValues() {
    List<Observation> trials = MadeUpSamples.ok(1, 2);
    trials.add(new Observation(2, Status.OK, 6, 0, 9, 0, ""));
    Point point = MadeUpSamples.of(trials).point();
    assertEquals(List.of(4.0, 3.0, 2.0), List.of(point.mean(), point.sampleMean(), point.median()));
    assertEquals(Math.sqrt(7), point.sd(), 1e-14);
    trials.add(new Observation(3, Status.OK, 3, 0, 1, Double.POSITIVE_INFINITY, ""));
    point = MadeUpSamples.of(trials).point();
    assertEquals(List.of(Double.NaN, 3.0), List.of(point.mean(), point.sampleMean()));
  }

  @Property(seed = "1", tries = 100)
  void aBoundedErrorHasABoundedInterval(
      @ForAll long seed,
      @ForAll @IntRange(min = 10, max = 300) int size,
      @ForAll @IntRange(min = 1, max = 40) int power) {
    Rng rng = Rng.keyed(Long.toString(seed));
    Known known = new Known(1, size, Double.NaN, 1, Double.NaN, Double.NaN);
    Point point =
        MadeUpSamples.of(
                MadeUpSamples.WORST_CASE,
                known,
                MadeUpSamples.draws(size, () -> Math.pow(rng.uniform(), power)))
            .point();
    assertTrue(0 <= point.meanLow() && point.mean() < point.meanHigh() && point.meanHigh() <= 1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1, 1e-300, Double.MIN_VALUE, Double.MAX_VALUE})
  void aConstantSampleGivesItsValueBack(double value) {
    Point p = summary(DoubleStream.generate(() -> value).limit(37).toArray());
    DoubleStream.of(
            p.mean(), p.meanLow(), p.meanHigh(), p.median(), p.q10(), p.q90(), p.geometricMean())
        .forEach(statistic -> assertEquals(value, statistic));
  }

  @Test
  void zerosAndInfinitiesGiveNoFalseBounds() {
    Point rare = summary(0, 0, 0, 0, 0, 0, 0, 0, 0, 5);
    assertEquals(
        List.of(0.5, 0.0, Double.POSITIVE_INFINITY, 0.0),
        List.of(rare.mean(), rare.meanLow(), rare.meanHigh(), rare.geometricMean()));
    Point infinite = summary(1, 2, Double.POSITIVE_INFINITY);
    assertEquals(
        List.of(Double.POSITIVE_INFINITY, 2.0), List.of(infinite.mean(), infinite.median()));
  }

  @Property(seed = "2", tries = 300)
  void quantilesAreThoseOfAFullSort(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 500) int size,
      @ForAll @IntRange(min = 1, max = 1000) int distinct) {
    Rng rng = Rng.keyed(Long.toString(seed));
    double[] values = MadeUpSamples.draws(size, () -> rng.nextInt(distinct));
    Percentile sorted = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
    Point point = summary(values);
    assertEquals(sorted.evaluate(values, 10), point.q10(), 1e-9);
    assertEquals(sorted.evaluate(values, 50), point.median(), 1e-9);
    assertEquals(sorted.evaluate(values, 90), point.q90(), 1e-9);
  }

  @Test
  void aSignedMetricHasStudentsInterval() {
    Point point = summary(1, true, 0, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5);
    double margin = 2.2621571628 * Math.sqrt(82.5 / 90);
    assertEquals(0.5 - margin, point.meanLow(), 1e-8);
    assertEquals(0.5 + margin, point.meanHigh(), 1e-8);
    assertEquals(1.959964, Quantiles.student(999_999_999, 0.975), 1e-5);
  }

  @Property(seed = "1", tries = 200)
  void statisticsScaleWithTheValuesAndIgnoreTheirOrder(
      @ForAll long seed,
      @ForAll @IntRange(min = 10, max = 300) int size,
      @ForAll @IntRange(min = -990, max = 990) int power,
      @ForAll boolean signed) {
    Rng rng = Rng.keyed(Long.toString(seed));
    double[] values = DoubleStream.generate(() -> Math.exp(rng.normal() / 2)).limit(size).toArray();
    Point plain = summary(1, signed, 0, values);
    Point scaled =
        summary(
            1,
            signed,
            0,
            IntStream.range(0, size)
                .mapToDouble(i -> Math.scalb(values[size - 1 - i], power))
                .toArray());
    for (ToDoubleFunction<Point> statistic :
        List.<ToDoubleFunction<Point>>of(
            Point::mean, Point::meanLow, Point::meanHigh, Point::q10, Point::geometricMean)) {
      assertEquals(
          statistic.applyAsDouble(plain),
          Math.scalb(statistic.applyAsDouble(scaled), -power),
          1e-14);
    }
    assertEquals(Arrays.stream(values).average().orElseThrow(), plain.mean(), 1e-15);
    assertEquals(
        Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow()),
        plain.geometricMean(),
        1e-14);
    assertTrue(plain.meanLow() <= plain.mean() && plain.mean() <= plain.meanHigh());
  }

  @ParameterizedTest
  @CsvSource({"1.5, 1000, 200", "1.5, 30, 20", "3, 100, 290"})
  void intervalsCoverTheMeanOfParetoLaws(double index, int size, int fewestBounded) {
    Rng rng = Rng.keyed("pareto");
    double mean = index / (index - 1);
    List<Point> points =
        Stream.generate(
                () ->
                    summary(
                        DoubleStream.generate(() -> Math.pow(rng.uniform(), -1 / index))
                            .limit(size)
                            .toArray()))
            .limit(300)
            .toList();
    long covered = points.stream().filter(p -> p.meanLow() <= mean && mean <= p.meanHigh()).count();
    long bounded = points.stream().filter(p -> Double.isFinite(p.meanHigh())).count();
    assertTrue(bounded >= fewestBounded, bounded + " of 300 are bounded");
    assertTrue(covered >= 270, covered + " of 300");
  }
}
