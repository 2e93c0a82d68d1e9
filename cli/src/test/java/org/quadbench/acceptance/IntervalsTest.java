package org.quadbench.acceptance;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
import org.quadbench.report.Curve.Point;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.statistics.Known;
import org.quadbench.statistics.Nature;
import org.quadbench.statistics.Reading;
import org.quadbench.statistics.Sample;
import org.quadbench.trial.Trial;

/** The intervals for the mean, on real errors. {@code -Dtries=400} measures them closely. */
class IntervalsTest {
  private static final int DRAWS = 1000;
  private static final int TRIES = Integer.getInteger("tries", 10);
  private static final Kernel KERNEL = Named.kernel("periodic-sobolev: {order: 2}");

  private static double[] errors(String estimator, int n, int attempt) {
    Sampler dpp = Named.sampler("dpp", KERNEL);
    Estimator weights = Named.estimator(estimator, KERNEL);
    Metric wce2 = Named.metric("wce2", KERNEL);
    Rng rng = Rng.keyed("intervals " + n + " " + attempt);
    return DoubleStream.generate(
            () ->
                new Trial(dpp.draw(n, rng), 0).evaluate(KERNEL, weights, Target.ONE, wce2).value())
        .limit(DRAWS)
        .toArray();
  }

  private static Point summary(double[] values) {
    Known none = new Known(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    Sample sample = new Sample(new Nature(true, false, true, false), none, values.length);
    for (int r = 0; r < values.length; r++) {
      sample.add(r, Status.OK, new Reading(values[r], 0), new Reading(values[r], 0));
    }
    return sample.point();
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 10, 11})
  void intervalsForEzCoverTheTailSum(int n) {
    // Eigenvalue m is ⌊m/2⌋^−4, and those from the second on add up to 2ζ(4).
    double tail =
        Math.pow(Math.PI, 4) / 45
            - IntStream.rangeClosed(2, n).map(m -> m / 2).mapToDouble(j -> Math.pow(j, -4)).sum();
    List<Point> points =
        IntStream.range(0, TRIES).mapToObj(attempt -> summary(errors("ez", n, attempt))).toList();
    long covered = points.stream().filter(p -> p.meanLow() <= tail && tail <= p.meanHigh()).count();
    long bounded = points.stream().filter(p -> Double.isFinite(p.meanHigh())).count();
    System.out.printf(
        Locale.ROOT, "ez, N = %d: %d of %d cover, %d are bounded%n", n, covered, TRIES, bounded);
    assertTrue(covered >= 0.9 * TRIES, covered + " of " + TRIES);
    assertTrue(points.stream().allMatch(p -> p.meanLow() > tail / 4));
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 10, 11})
  void intervalsForOkqAreHardlyWiderThanTheTextbooks(int n) {
    double[] ratios =
        IntStream.range(0, TRIES / 10)
            .mapToDouble(
                attempt -> {
                  double[] values = errors("okq", n, attempt);
                  Point point = summary(values);
                  double textbook = 2 * 1.96 * Math.sqrt(StatUtils.variance(values) / DRAWS);
                  return (point.meanHigh() - point.meanLow()) / textbook;
                })
            .sorted()
            .toArray();
    double widest = ratios[ratios.length - 1];
    System.out.printf(
        Locale.ROOT,
        "okq, N = %d: width %.3f, at most %.3f%n",
        n,
        ratios[ratios.length / 2],
        widest);
    assertTrue(widest <= 1.3, Arrays.toString(ratios));
  }
}
