package org.quadbench.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.UniformRealDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/** Seeded draws of built-in samplers, and tests of statistics on them. */
public final class Sampling {
  private Sampling() {}

  public static List<Nodes> draws(String sampler, Kernel kernel, int n, int repetitions) {
    Sampler made = Named.sampler(sampler, kernel);
    Rng rng = Rng.keyed(sampler + n);
    return Stream.generate(() -> made.draw(n, rng)).limit(repetitions).toList();
  }

  public static Nodes draw(String sampler, Kernel kernel, int n) {
    return draws(sampler, kernel, n, 1).get(0);
  }

  /** The first coordinates. */
  public static double[] line(Nodes nodes) {
    return nodes.at(Precision.DOUBLE).axis(0).toDoubles();
  }

  /** The squared worst-case error, which must be established. */
  public static ToDoubleFunction<Nodes> wce2(Kernel kernel, String estimator, String target) {
    Estimator weights = Named.estimator(estimator, kernel);
    Metric metric = Named.metric("wce2", kernel);
    Target g = Named.target(target);
    return nodes -> {
      Outcome outcome = new Trials(nodes, 0).evaluate(kernel, weights, g, metric);
      assertEquals(Status.OK, outcome.status(), outcome.cause());
      return outcome.value();
    };
  }

  /** The kernel without basis and spectrum, and without its promise of any precision. */
  public static Kernel valuesOnly(Kernel kernel) {
    return Kernel.on(kernel.measure())
        .with(Capability.VALUES, kernel.require(Capability.VALUES))
        .with(Capability.EMBEDDING, kernel.require(Capability.EMBEDDING));
  }

  /** Within four standard errors, which must be under a quarter of the expected value. */
  public static void assertMean(
      double expected, List<Nodes> draws, ToDoubleFunction<Nodes> statistic) {
    assertMean(expected, 0.25 * expected, draws.stream().mapToDouble(statistic).toArray());
  }

  /** Within four standard errors; a sample too noisy to show an error of {@code widest} fails. */
  public static void assertMean(double expected, double widest, double[] values) {
    DescriptiveStatistics sample = new DescriptiveStatistics(values);
    double tolerance = 4 * sample.getStandardDeviation() / Math.sqrt(values.length);
    assertTrue(tolerance < widest, "too wide to tell: " + tolerance + " for " + expected);
    assertEquals(expected, sample.getMean(), tolerance);
  }

  /** By Kolmogorov's statistic, at a level of about 1e-4. */
  public static void assertUniform(double[] u) {
    double distance =
        new KolmogorovSmirnovTest().kolmogorovSmirnovStatistic(new UniformRealDistribution(), u);
    assertEquals(0, distance, 2.2 / Math.sqrt(u.length));
  }

  /** By Smirnov's statistic, at a level of about 1e-4, for samples of one size. */
  public static void assertSameLaw(
      List<Nodes> a, List<Nodes> b, ToDoubleFunction<Nodes> statistic) {
    double distance =
        new KolmogorovSmirnovTest()
            .kolmogorovSmirnovStatistic(
                a.stream().mapToDouble(statistic).toArray(),
                b.stream().mapToDouble(statistic).toArray());
    assertEquals(0, distance, 2.2 * Math.sqrt(2.0 / a.size()));
  }

  public static double sum(Nodes nodes) {
    return Arrays.stream(line(nodes)).sum();
  }

  public static double leastGap(Nodes nodes) {
    double[] x = Arrays.stream(line(nodes)).sorted().toArray();
    return IntStream.range(1, x.length).mapToDouble(i -> x[i] - x[i - 1]).min().orElseThrow();
  }
}
