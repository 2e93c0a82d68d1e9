package org.quadbench.reports.figure.panels;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multisets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Fit;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.statistics.Rates;

/**
 * The rates that a figure prints. The window that most of them share is stated once, and any other
 * stands beside its rate.
 */
final class Laws {
  private final Map<SeriesName, Curve.Rate> rates = new LinkedHashMap<>();
  private final Optional<Text> usual;

  Laws(Collection<Curve> curves, Curves spec) {
    for (Curve curve : curves) {
      rate(curve, spec).filter(Laws::telling).ifPresent(rate -> rates.put(curve.name(), rate));
    }
    List<Text> windows = rates.values().stream().map(Numerals::window).toList();
    boolean partial = rates.values().stream().anyMatch(Curve.Rate::partial);
    usual =
        Multisets.copyHighestCountFirst(LinkedHashMultiset.create(windows)).stream()
            .findFirst()
            .filter(window -> partial);
  }

  private static Optional<Curve.Rate> rate(Curve curve, Curves spec) {
    Fit fit = spec.fit();
    if (!spec.x().equals(Facets.SIZE) || fit.equals(Fit.NONE)) {
      return Optional.empty();
    }
    boolean geometric = geometric(curve, spec.statistic());
    // A mean that has no rate and does not bend rests on too few of the draws for any window.
    if (spec.statistic() == Statistic.MEAN
        && curve.rate().isEmpty()
        && !Rates.bends(curve.points(), Curve.Point::mean, geometric)) {
      return Optional.empty();
    }
    if (!fit.equals(Fit.AUTO)) {
      return Rates.fit(curve.points(), spec.statistic()::of, geometric, fit.from(), fit.to());
    }
    return spec.statistic() == Statistic.MEAN
        ? curve.rate()
        : Rates.fit(curve.points(), spec.statistic()::of, geometric);
  }

  /**
   * A legend has no room for the interval, so it leaves out loose fits, above all to a few close
   * sizes.
   */
  private static boolean telling(Curve.Rate rate) {
    return Numerals.standsAlone(rate)
        && (2L * rate.to() >= 3L * rate.from() || !(rate.high() - rate.low() > 1));
  }

  /** The model is that of the mean, or the statistic's own where the mean has no rate. */
  static boolean geometric(Curve curve, Statistic statistic) {
    return curve
        .rate()
        .map(Curve.Rate::geometric)
        .orElseGet(() -> Rates.fallsGeometrically(curve.points(), statistic::of));
  }

  /** The law of a series, or nothing. */
  Text of(SeriesName series) {
    Curve.Rate rate = rates.get(series);
    if (rate == null) {
      return Text.EMPTY;
    }
    Text window = Numerals.window(rate);
    return usual.orElse(window).equals(window)
        ? Numerals.law(rate)
        : Numerals.law(rate).plus(" on ").plus(window);
  }

  /** What states the usual window, unless every rate is of its whole curve. */
  Optional<Text> remark() {
    return usual.map(window -> Text.formula("rates fitted on $N$ = @", window));
  }
}
