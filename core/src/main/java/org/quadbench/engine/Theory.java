package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.quadbench.numerics.Precision;
import org.quadbench.plan.Series;
import org.quadbench.report.Report;
import org.quadbench.results.StoredSeries;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Spectrum;

/** What theory says of a series, asked while its plugins are at hand. */
final class Theory {
  private record Asked(String kernel, int n) {}

  private record Bounds(double tail, double nextEigenvalue) {}

  private final Map<Asked, Bounds> bounds = new ConcurrentHashMap<>();

  /** The series as the store keeps it. Where a formula throws, a skip says so and the run goes on. */
  StoredSeries resolve(long seed, Series series, List<Report.Skip> skips) {
    List<StoredSeries.Size> sizes = new ArrayList<>();
    Optional<Throwable> thrown = Optional.empty();
    for (Map.Entry<Integer, Integer> size : series.repetitions().entrySet()) {
      try {
        sizes.add(size(series, size.getKey(), size.getValue()));
      } catch (Exception | Error e) {
        thrown = thrown.or(() -> Optional.of(e));
        sizes.add(
            new StoredSeries.Size(
                size.getKey(), size.getValue(), Double.NaN, Double.NaN, Double.NaN));
      }
    }
    StoredSeries stored =
        new StoredSeries(
            series.name(),
            Workload.key(seed, series),
            series.sampler().plugin().random(),
            series.metric().plugin().signed(),
            spectrum(series).map(Spectrum::exponential).orElse(false),
            sizes);
    thrown.ifPresent(
        e -> skips.add(new Report.Skip("the exact values of " + stored.text(), e.toString())));
    return stored;
  }

  private StoredSeries.Size size(Series series, int n, int repetitions) {
    Metric metric = series.metric().plugin();
    double expected =
        metric
            .expected(series.estimator().plugin(), series.sampler().plugin().law(), series.target(), n)
            .orElse(Double.NaN);
    Optional<Spectrum> spectrum = spectrum(series);
    if (spectrum.isEmpty() || metric.wce2Power().isEmpty()) {
      return new StoredSeries.Size(n, repetitions, expected, Double.NaN, Double.NaN);
    }
    Bounds of =
        bounds.computeIfAbsent(
            new Asked(series.kernel().choice().key(), n),
            unused ->
                new Bounds(
                    spectrum.get().tail(n, 1, Precision.DOUBLE).doubleValue(),
                    spectrum.get().eigenvalue(n, Precision.DOUBLE).doubleValue()));
    double power = metric.wce2Power().getAsDouble();
    return new StoredSeries.Size(
        n,
        repetitions,
        expected,
        StrictMath.pow(of.tail(), power),
        StrictMath.pow(of.nextEigenvalue(), power));
  }

  private static Optional<Spectrum> spectrum(Series series) {
    return series.kernel().plugin().find(Capability.SPECTRUM);
  }
}
