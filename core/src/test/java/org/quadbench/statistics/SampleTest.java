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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
import org.quadbench.report.Curve.Point;
import org.quadbench.spi.Status;

class SampleTest {
  static Point summary(int n, boolean signed, double expected, double... values) {
    Sample sample = new Sample(0);
    Arrays.stream(values).forEach(value -> sample.add(value, Status.OK));
    return sample.point(n, signed, expected, Double.NaN, Double.NaN);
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
  void unresolvedValuesCountAndFailedOnesDoNot() {
    Sample sample = new Sample(1);
    sample.add(3, Status.OK);
    sample.add(-1, Status.UNRESOLVED);
    sample.add(Double.NaN, Status.UNRESOLVED);
    sample.add(1, Status.ROUNDING);
    sample.add(100, Status.FAILED);
    Point point = sample.point(7, false, 1, 2, 3);
    assertEquals(
        List.of(5L, 1L, 2L, 1L),
        List.of(point.repetitions(), point.rounding(), point.unresolved(), point.failed()));
    assertEquals(1, point.mean());
    assertEquals(Double.NaN, point.geometricMean());
    assertEquals(Double.NaN, summary().mean());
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
  @CsvSource({"1.5, 1000", "1.5, 30", "3, 100"})
  void intervalsCoverTheMeanOfParetoLaws(double index, int size) {
    Rng rng = Rng.keyed("pareto");
    double mean = index / (index - 1);
    long covered =
        Stream.generate(
                () ->
                    summary(
                        DoubleStream.generate(() -> Math.pow(rng.uniform(), -1 / index))
                            .limit(size)
                            .toArray()))
            .limit(300)
            .filter(point -> point.meanLow() <= mean && mean <= point.meanHigh())
            .count();
    assertTrue(covered >= 270, covered + " of 300");
  }
}
