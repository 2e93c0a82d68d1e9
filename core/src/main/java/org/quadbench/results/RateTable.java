package org.quadbench.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Columns;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;

/** The table that a command prints: for each series its last mean, rate and theory check. */
final class RateTable {
  private static final int MOST_ROWS = 48;
  private static final List<String> FINDINGS =
      List.of("N", "mean", "rate", "95% interval", "fitted on N", "theory");
  private static final List<Curve.Verdict> UNSETTLED =
      List.of(Curve.Verdict.DISAGREES, Curve.Verdict.INCONCLUSIVE);

  private RateTable() {}

  static List<String> lines(SeriesColumns columns, List<Curve> curves) {
    List<List<String>> names = IntStream.range(0, curves.size()).mapToObj(columns::of).toList();
    List<Integer> shown = telling(columns.names(), names);
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(shown, columns.names(), FINDINGS));
    for (int i = 0; i < curves.size(); i++) {
      if (i < MOST_ROWS || curves.get(i).verdict() == Curve.Verdict.DISAGREES) {
        rows.add(row(shown, names.get(i), findings(curves.get(i))));
      }
    }
    List<String> lines = new ArrayList<>(Columns.align(rows).lines().toList());
    if (rows.size() <= curves.size()) {
      lines.add("... and " + (curves.size() + 1 - rows.size()) + " more series in rates.csv");
    }
    if (curves.stream().anyMatch(curve -> Double.isNaN(last(curve).mean()))) {
      lines.add("A mean is left out where failed trials or rounding errors could move it by 1%.");
    }
    if (curves.stream().anyMatch(RateTable::lacksRate)) {
      lines.add(
          "A rate is left out where a curve is flat or bends, or rare large errors decide its means.");
    }
    if (curves.stream().map(Curve::verdict).anyMatch(UNSETTLED::contains)) {
      lines.add("theory.csv gives the reason for each verdict.");
    }
    return lines;
  }

  /** The label and the metric, and as few other columns as tell the series apart. */
  private static List<Integer> telling(List<String> header, List<List<String>> names) {
    List<Integer> shown =
        new ArrayList<>(
            List.of(header.indexOf(SeriesColumns.LABEL), header.indexOf(Facets.METRIC)));
    // The measure comes first, since some of the kernel's parameters only follow from it.
    Comparator<String> order = Comparator.comparing(column -> !column.startsWith(Facets.MEASURE));
    for (int column : header.stream().sorted(order).map(header::indexOf).toList()) {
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

  private static boolean lacksRate(Curve curve) {
    return curve.rate().isEmpty()
        && !curve.signed()
        && curve.points().stream().filter(point -> point.mean() > 0).count() > 1;
  }

  private static Curve.Point last(Curve curve) {
    return curve.points().get(curve.points().size() - 1);
  }

  private static List<String> findings(Curve curve) {
    Curve.Point last = last(curve);
    Optional<Curve.Rate> rate = curve.rate();
    return List.of(
        Integer.toString(last.n()),
        Double.isNaN(last.mean()) ? "-" : Decimal.of(last.mean(), 4),
        rate.map(r -> slope(r, r.rate()) + (r.geometric() ? " geometric" : "")).orElse("-"),
        rate.filter(r -> !Double.isNaN(r.low()))
            .map(r -> slope(r, r.low()) + " to " + slope(r, r.high()))
            .orElse("-"),
        rate.map(r -> r.from() + " to " + r.to()).orElse("-"),
        verdict(curve.check()));
  }

  /** With the ratio of the measured to the exact means, where they are random. */
  private static String verdict(Curve.Check check) {
    if (check.verdict() == Curve.Verdict.NO_THEORY) {
      return "-";
    }
    boolean measured = check.high() - check.low() > 0.001 && check.high() < 100;
    return check.verdict().text()
        + (measured ? ", ratio " + fixed(check.low()) + " to " + fixed(check.high()) : "");
  }

  private static String slope(Curve.Rate rate, double x) {
    return rate.geometric() || !Double.isFinite(x) ? Decimal.of(x, 3) : fixed(x);
  }

  private static String fixed(double x) {
    return new BigDecimal(x).setScale(2, RoundingMode.HALF_EVEN).toPlainString();
  }
}
