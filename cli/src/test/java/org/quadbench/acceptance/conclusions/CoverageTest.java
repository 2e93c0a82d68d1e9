package org.quadbench.acceptance.conclusions;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.report.Curve;

/**
 * How often the intervals of whole runs hold the truth; an unbounded one never counts. {@code
 * -Dseeds=400 -Ddraws=1000} measures each kind closely.
 */
class CoverageTest {
  private static final int SEEDS = Integer.getInteger("seeds", 10);
  private static final int DRAWS = Integer.getInteger("draws", 200);
  private static final List<Integer> SIZES = List.of(3, 6, 9, 12);
  private static final String SUITE =
      """
      baseline: okq
      targets: [e1]
      methods:
        - {sampler: dpp, estimator: okq, label: okq}
        - {sampler: dpp, estimator: ez, label: ez}
        - {sampler: iid, estimator: uniform, label: Monte Carlo}
      """;

  private final ListMultimap<String, Boolean> covered = LinkedListMultimap.create();

  @Test
  void intervalsForMeansRatesAndRatiosCover(@TempDir Path folder) {
    String kernel = System.getProperty("kernel", "periodic-sobolev: {order: 2}");
    List<List<Curve>> runs =
        IntStream.range(0, SEEDS)
            .mapToObj(
                seed ->
                    Run.of(
                            folder.resolve("seed" + seed),
                            String.format(
                                Locale.ROOT,
                                "seed: %d\nrepetitions: %d\nsizes: %s\nkernels: [%s]\n%s",
                                seed,
                                DRAWS,
                                SIZES,
                                kernel,
                                SUITE))
                        .curves())
            .toList();
    for (int method = 0; method < 3; method++) {
      for (List<Curve> run : runs) {
        tally(run.get(method), truth(runs, method), truth(runs, 0));
      }
    }
    covered
        .asMap()
        .forEach(
            (kind, hits) ->
                System.out.printf(
                    Locale.ROOT, "%s: %.1f%% of %d%n", kind, 100 * share(hits), hits.size()));
    double all = share(covered.values());
    assertTrue(0.9 <= all && all <= 0.99, "all: " + all);
    if (SEEDS >= 400) {
      covered
          .asMap()
          .forEach((kind, hits) -> assertTrue(Math.abs(share(hits) - 0.95) <= 0.03, kind));
    }
  }

  /** The exact means, or else the means over all seeds. */
  private static double[] truth(List<List<Curve>> runs, int method) {
    return IntStream.range(0, SIZES.size())
        .mapToDouble(
            i ->
                runs.stream()
                    .map(run -> run.get(method).points().get(i))
                    .mapToDouble(p -> Double.isNaN(p.expected()) ? p.mean() : p.expected())
                    .average()
                    .orElseThrow())
        .toArray();
  }

  private void tally(Curve curve, double[] truth, double[] baseline) {
    String name = curve.name().label();
    Curve.Rate rate = curve.rate().orElseThrow();
    SimpleRegression line = new SimpleRegression();
    for (int i = 0; i < truth.length; i++) {
      Curve.Point point = curve.points().get(i);
      count(name + ", mean", point.meanLow(), truth[i], point.meanHigh());
      double ratio = truth[i] / baseline[i];
      curve
          .against("okq", point.n())
          .ifPresent(c -> count(name + ", ratio to okq", c.low(), ratio, c.high()));
      if (point.n() >= rate.from()) {
        line.addData(
            rate.geometric() ? point.n() : StrictMath.log(point.n()), StrictMath.log(truth[i]));
      }
    }
    count(name + ", rate", rate.low(), line.getSlope(), rate.high());
    if (curve.verdict() != Curve.Verdict.NO_THEORY) {
      count(name + ", ratio to theory", curve.check().low(), 1, curve.check().high());
    }
  }

  private void count(String kind, double low, double truth, double high) {
    covered.put(kind, low <= truth && truth <= high && Double.isFinite(high - low));
  }

  private static double share(Collection<Boolean> hits) {
    return (double) Collections.frequency(hits, true) / hits.size();
  }
}
