package org.quadbench.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.plan.Series;
import org.quadbench.report.Report;
import org.quadbench.results.StoredSeries;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Law;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.measure.NumericalSpectrum;
import org.quadbench.statistics.Known;

/** What theory says of each series, asked while its plugins are at hand. It is thread-safe. */
final class Theory {
  /** A series as the store keeps it, with a skip if one of its formulas threw. */
  record Resolved(StoredSeries series, Optional<Report.Skip> skip) {}

  private record Asked(String kernel, int n) {}

  private record Bounds(double tail, double nextEigenvalue) {
    static final Bounds UNKNOWN = new Bounds(Double.NaN, Double.NaN);
  }

  private final Map<Asked, Bounds> bounds = new ConcurrentHashMap<>();
  private final Workload workload;

  /** A number for each source of nodes. */
  private final Map<Draws, Integer> sources = new LinkedHashMap<>();

  Theory(Workload workload) {
    this.workload = workload;
    for (Series series : workload.plan().series()) {
      sources.putIfAbsent(workload.draws(workload.key(series)), sources.size());
    }
  }

  Resolved resolve(Series series) {
    String text = series.text();
    String key = workload.key(series);
    Metric metric = series.metric().plugin();
    List<Known> sizes = new ArrayList<>();
    Optional<Report.Skip> skip = Optional.empty();
    for (Map.Entry<Integer, Integer> size : series.repetitions().entrySet()) {
      int n = size.getKey();
      try {
        sizes.add(size(series, n, size.getValue()));
      } catch (Exception | Error e) {
        skip = Optional.of(new Report.Skip("exact values of " + text, e.toString()));
        sizes.add(new Known(n, size.getValue()));
      }
    }
    return new Resolved(
        new StoredSeries(
            series.name(),
            text,
            key,
            String.valueOf(sources.get(workload.draws(key))),
            series.sampler().plugin().random(),
            metric.signed(),
            metric.wce2Power().isPresent(),
            !metric.ranks(),
            exponential(series),
            sizes),
        skip);
  }

  private Known size(Series series, int n, int repetitions) {
    Metric metric = series.metric().plugin();
    Estimator estimator = series.estimator().plugin();
    Law law = series.sampler().plugin().law();
    Asked asked = new Asked(series.kernel().choice().key(), n);
    // A spectrum that must be computed is asked only where the sampler needs it anyway.
    Bounds of =
        spectrum(series)
            .filter(spectrum -> law.spectral() || !(spectrum instanceof NumericalSpectrum))
            .filter(spectrum -> metric.wce2Power().isPresent())
            .map(spectrum -> bounds.computeIfAbsent(asked, unused -> bounds(spectrum, n)))
            .orElse(Bounds.UNKNOWN);
    double power = metric.wce2Power().orElse(1);
    return new Known(
        n,
        repetitions,
        metric.expected(estimator, law, series.target(), n).orElse(Double.NaN),
        metric.ceiling(estimator, series.target()).orElse(Double.NaN),
        StrictMath.pow(of.tail(), power),
        StrictMath.pow(of.nextEigenvalue(), power));
  }

  private static Bounds bounds(Spectrum spectrum, int n) {
    return new Bounds(
        established(spectrum, spectrum.tail(n, 1, Precision.DOUBLE)),
        established(spectrum, spectrum.eigenvalue(n, Precision.DOUBLE)));
  }

  private static double established(Spectrum spectrum, Real value) {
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
