package org.quadbench.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Columns;
import org.quadbench.report.Curve;

/** The table that a command prints: for each series its last mean, rate and theory check. */
final class RateTable {
  private static final int MOST_ROWS = 48;

  private RateTable() {}

  static List<String> lines(SeriesColumns columns, List<Curve> curves) {
    List<List<String>> names = curves.stream().map(curve -> columns.of(curve.name())).toList();
    List<Integer> shown = telling(columns.names(), names);
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(shown, columns.names(), List.of("N", "mean", "rate", "95% interval", "theory")));
    for (int i = 0; i < curves.size(); i++) {
      if (i < MOST_ROWS || curves.get(i).verdict() == Curve.Verdict.DISAGREES) {
        rows.add(row(shown, names.get(i), findings(curves.get(i))));
      }
    }
    List<String> lines = new ArrayList<>(Columns.align(rows).lines().toList());
    if (rows.size() <= curves.size()) {
      lines.add("... and " + (curves.size() + 1 - rows.size()) + " more series in rates.csv");
    }
    return lines;
  }

  /** The label and the metric, and as few other columns as tell the series apart. */
  private static List<Integer> telling(List<String> header, List<List<String>> names) {
    List<Integer> shown =
        new ArrayList<>(List.of(header.indexOf("label"), header.indexOf("metric")));
    for (int column = 0; column < header.size(); column++) {
      long before = distinct(shown, names);
      shown.add(shown.size() - 1, column);
      if (distinct(shown, names) == before) {
        shown.remove(shown.size() - 2);
      }
    }
    return shown;
  }

  private static long distinct(List<Integer> shown, List<List<String>> names) {
    return names.stream().map(name -> row(shown, name, List.of())).distinct().count();
  }

  private static List<String> row(List<Integer> shown, List<String> name, List<String> rest) {
    return Stream.concat(shown.stream().map(c -> name.get(c).replaceAll("\\R", " ")), rest.stream())
        .toList();
  }

  private static List<String> findings(Curve curve) {
    Curve.Point last = curve.points().get(curve.points().size() - 1);
    return List.of(
        Integer.toString(last.n()),
        Double.isNaN(last.mean()) ? "-" : Decimal.of(last.mean(), 4),
        curve.rate().map(r -> slope(r, r.rate()) + (r.geometric() ? " geometric" : "")).orElse("-"),
        curve
            .rate()
            .filter(r -> !Double.isNaN(r.low()))
            .map(r -> slope(r, r.low()) + " to " + slope(r, r.high()))
            .orElse("-"),
        curve.verdict() == Curve.Verdict.NO_THEORY
            ? "-"
            : curve.verdict().name().toLowerCase(Locale.ROOT));
  }

  private static String slope(Curve.Rate rate, double x) {
    return rate.geometric() || !Double.isFinite(x)
        ? Decimal.of(x, 3)
        : new BigDecimal(x).setScale(2, RoundingMode.HALF_EVEN).toPlainString();
  }
}
