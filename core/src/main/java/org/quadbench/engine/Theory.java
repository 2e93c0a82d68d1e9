package org.quadbench.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;
import org.quadbench.report.Report;
import org.quadbench.results.StoredSeries;
import org.quadbench.spi.Capability;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.measure.NumericalSpectrum;

/** What theory says of each series, asked while its plugins are at hand. It is thread-safe. */
final class Theory {
  /** A series as the store keeps it, with a skip if one of its formulas threw. */
  record Resolved(StoredSeries series, Optional<Report.Skip> skip) {}

  private record Asked(String kernel, int n) {}

  private record Bounds(double tail, double nextEigenvalue) {}

  private final Map<Asked, Bounds> bounds = new ConcurrentHashMap<>();
  private final long seed;

  /** A number for each source of nodes. */
  private final Map<List<Object>, Integer> sources = new LinkedHashMap<>();

  Theory(Plan plan) {
    seed = plan.seed();
    plan.series().forEach(series -> sources.putIfAbsent(source(series), sources.size()));
  }

  /** Equal for series of one kernel that have the same nodes. */
  private static List<Object> source(Series series) {
    Series.Made<Sampler> sampler = series.sampler();
    return List.of(
        sampler.choice().text(), Attempt.of(sampler.plugin()::dependsOn).orElse(sampler.plugin()));
  }

  Resolved resolve(Series series) {
    String text =
        Stream.of(series.kernel(), series.sampler(), series.estimator())
                .map(made -> made.choice().text())
                .collect(Collectors.joining(" + "))
            + ", "
            + series.metric().choice().text()
            + " for "
            + series.target().text();
    List<StoredSeries.Size> sizes = new ArrayList<>();
    Optional<Report.Skip> skip = Optional.empty();
    for (Map.Entry<Integer, Integer> size : series.repetitions().entrySet()) {
      int n = size.getKey();
      try {
        sizes.add(size(series, n, size.getValue()));
      } catch (Exception | Error e) {
        skip = Optional.of(new Report.Skip("exact values of " + text, e.toString()));
        sizes.add(
            new StoredSeries.Size(
                n, size.getValue(), Double.NaN, Double.NaN, Double.NaN, Double.NaN));
      }
    }
    return new Resolved(
        new StoredSeries(
            series.name(),
            text,
            Workload.key(seed, series),
            String.valueOf(sources.get(source(series))),
            series.sampler().plugin().random(),
            series.metric().plugin().signed(),
            series.metric().plugin().wce2Power().isPresent(),
            !series.metric().plugin().ranks(),
            exponential(series),
            sizes),
        skip);
  }

  private StoredSeries.Size size(Series series, int n, int repetitions) {
    Metric metric = series.metric().plugin();
    double expected =
        metric
            .expected(
                series.estimator().plugin(), series.sampler().plugin().law(), series.target(), n)
            .orElse(Double.NaN);
    double ceiling =
        metric.ceiling(series.estimator().plugin(), series.target()).orElse(Double.NaN);
    Optional<Spectrum> spectrum = spectrum(series);
    // A spectrum that must be computed is asked only where the sampler needs it anyway.
    boolean unused =
        spectrum.orElse(null) instanceof NumericalSpectrum
            && !series.sampler().plugin().law().spectral();
    if (spectrum.isEmpty() || unused || metric.wce2Power().isEmpty()) {
      return new StoredSeries.Size(n, repetitions, expected, ceiling, Double.NaN, Double.NaN);
    }
    Bounds of =
        bounds.computeIfAbsent(
            new Asked(series.kernel().choice().key(), n),
            asked ->
                new Bounds(
                    known(spectrum.get(), spectrum.get().tail(n, 1, Precision.DOUBLE)),
                    known(spectrum.get(), spectrum.get().eigenvalue(n, Precision.DOUBLE))));
    double power = metric.wce2Power().getAsDouble();
    return new StoredSeries.Size(
        n,
        repetitions,
        expected,
        ceiling,
        StrictMath.pow(of.tail(), power),
        StrictMath.pow(of.nextEigenvalue(), power));
  }

  private static double known(Spectrum spectrum, Real value) {
    return spectrum instanceof NumericalSpectrum numerical
            && !numerical.establishes(value.doubleValue())
        ? Double.NaN
        : value.doubleValue();
  }

  private static boolean exponential(Series series) {
    return spectrum(series)
        .map(Spectrum::exponential)
        .or(() -> series.kernel().plugin().find(Capability.VALUES).map(KernelValues::analytic))
        .orElse(false);
  }

  private static Optional<Spectrum> spectrum(Series series) {
    return series.kernel().plugin().find(Capability.SPECTRUM);
  }
}
