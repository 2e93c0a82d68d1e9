package org.quadbench.reports.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.table.Contest.Entrant;
import org.quadbench.reports.table.Tabular.Block;
import org.quadbench.reports.table.Tabular.Column;

/** The tables of a report, each with a block for every kernel, target and metric. */
public final class ResultTables {
  private static final int ERROR_SIZES = 4;
  private static final Text DASH = Text.of("–");
  private static final Column METHOD = Column.words("method");
  private static final Column SIZE = new Column(Text.symbol("N"), true);

  private final List<Contest> contests;

  public ResultTables(Report report) {
    contests = Contest.of(report);
  }

  /** The fitted rates. */
  public Tabular rates() {
    return table(
        List.of(
            METHOD,
            Column.words("model"),
            Column.numbers("rate"),
            Column.numbers("95% interval"),
            window()),
        contest -> contest.entrants().stream().map(ResultTables::rateRow).toList());
  }

  private static Column window() {
    return new Column(Text.of("fitted on ").plus(Text.symbol("N")), true);
  }

  private static List<Text> rateRow(Entrant entrant) {
    return entrant
        .curve()
        .rate()
        .map(
            rate ->
                List.of(
                    entrant.name(),
                    Text.of(rate.geometric() ? "geometric" : "power"),
                    slope(rate, rate.rate()),
                    interval(rate.low(), rate.high(), end -> slope(rate, end)),
                    Text.of(rate.from() + "–" + rate.to())))
        .orElse(List.of(entrant.name(), DASH, DASH, DASH, DASH));
  }

  private static Text slope(Curve.Rate rate, double value) {
    return Numerals.fixed(value, rate.geometric() ? 3 : 2);
  }

  private static Text interval(double low, double high, DoubleFunction<Text> number) {
    return Double.isNaN(low) || Double.isNaN(high)
        ? DASH
        : Text.of("[").plus(number.apply(low)).plus(", ").plus(number.apply(high)).plus("]");
  }

  /** The means at a few sizes. */
  public Tabular errors() {
    List<Integer> sizes = errorSizes();
    List<Column> columns = new ArrayList<>(List.of(METHOD));
    sizes.forEach(n -> columns.add(new Column(Text.symbol("N").plus(" = " + n), true)));
    return table(
        columns,
        contest ->
            contest.entrants().stream()
                .map(
                    entrant ->
                        Stream.concat(
                                Stream.of(entrant.name()),
                                sizes.stream()
                                    .map(n -> entrant.at(n).map(ResultTables::mean).orElse(DASH)))
                            .toList())
                .toList());
  }

  /** Of the sizes that most series share, those nearest to equal steps in log N. */
  private List<Integer> errorSizes() {
    List<Integer> common =
        Contest.commonSizes(
            contests.stream().flatMap(contest -> contest.entrants().stream()).toList());
    if (common.size() <= ERROR_SIZES) {
      return common;
    }
    double ratio = (double) common.get(common.size() - 1) / common.get(0);
    return IntStream.range(0, ERROR_SIZES)
        .mapToDouble(i -> common.get(0) * StrictMath.pow(ratio, i / (ERROR_SIZES - 1.0)))
        .mapToObj(
            wanted ->
                Collections.min(
                    common, Comparator.comparingDouble(n -> Math.abs(StrictMath.log(n / wanted)))))
        .distinct()
        .toList();
  }

  private static Text mean(Curve.Point point) {
    String marks =
        (point.failed() > 0 ? "f" : "")
            + (point.unresolved() > 0 ? "u" : "")
            + (point.rounding() > 0 ? "r" : "");
    return marks.isEmpty()
        ? Numerals.tabular(point.mean())
        : Numerals.tabular(point.mean()).plus(" (" + marks + ")");
  }

  /** The methods by the magnitude of their mean, at the largest size that most of them share. */
  public Tabular ranking() {
    return table(
        List.of(
            Column.numbers("rank"),
            METHOD,
            SIZE,
            Column.numbers("mean"),
            Column.numbers("95% interval"),
            Column.numbers("median"),
            Column.numbers("rate")),
        ResultTables::ranking);
  }

  private static List<List<Text>> ranking(Contest contest) {
    int n = Contest.commonSizes(contest.entrants()).stream().reduce(0, Math::max);
    ToDoubleFunction<Entrant> score =
        entrant -> entrant.at(n).map(point -> Math.abs(point.mean())).orElse(Double.NaN);
    double[] scores = contest.entrants().stream().mapToDouble(score).toArray();
    List<List<Text>> rows = new ArrayList<>();
    for (Entrant entrant :
        contest.entrants().stream().sorted(Comparator.comparingDouble(score)).toList()) {
      double own = score.applyAsDouble(entrant);
      // Values are good to a relative 1e-6, so closer ones tie.
      long better = Arrays.stream(scores).filter(other -> other < own * (1 - 2e-6)).count();
      entrant
          .at(n)
          .or(() -> entrant.curve().points().stream().reduce((a, b) -> b))
          .ifPresent(
              point ->
                  rows.add(
                      List.of(
                          Double.isNaN(own) ? DASH : Text.of(Long.toString(better + 1)),
                          entrant.name(),
                          Text.of(Integer.toString(point.n())),
                          mean(point),
                          interval(point.meanLow(), point.meanHigh(), Numerals::tabular),
                          Numerals.tabular(point.median()),
                          entrant.curve().rate().map(Numerals::law).orElse(DASH))));
    }
    return rows;
  }

  /** The series that have exact means. */
  public Tabular checks() {
    return table(
        List.of(
            METHOD,
            Column.words("over all sizes"),
            SIZE,
            Column.numbers("mean"),
            Column.numbers("95% interval"),
            Column.numbers("exact mean")),
        contest ->
            contest.entrants().stream().flatMap(entrant -> check(entrant).stream()).toList());
  }

  private static Optional<List<Text>> check(Entrant entrant) {
    return entrant.curve().points().stream()
        .filter(point -> !Double.isNaN(point.expected()))
        .reduce((a, b) -> b)
        .map(
            point ->
                List.of(
                    entrant.name(),
                    Text.of(
                        entrant
                            .curve()
                            .verdict()
                            .name()
                            .toLowerCase(Locale.ROOT)
                            .replace('_', ' ')),
                    Text.of(Integer.toString(point.n())),
                    mean(point),
                    interval(point.meanLow(), point.meanHigh(), Numerals::tabular),
                    Numerals.tabular(point.expected())));
  }

  /** The series with trials whose status is not ok. */
  public Tabular doubts() {
    return table(
        List.of(
            METHOD,
            Column.numbers("unresolved"),
            Column.numbers("failed"),
            Column.numbers("rounding"),
            new Column(Text.of("at ").plus(Text.symbol("N")), true)),
        contest ->
            contest.entrants().stream().flatMap(entrant -> doubt(entrant).stream()).toList());
  }

  private static Optional<List<Text>> doubt(Entrant entrant) {
    List<Curve.Point> points =
        entrant.curve().points().stream()
            .filter(point -> point.unresolved() + point.failed() + point.rounding() > 0)
            .toList();
    if (points.isEmpty()) {
      return Optional.empty();
    }
    Function<ToLongFunction<Curve.Point>, Text> sum =
        count -> Text.of(Long.toString(points.stream().mapToLong(count).sum()));
    return Optional.of(
        List.of(
            entrant.name(),
            sum.apply(Curve.Point::unresolved),
            sum.apply(Curve.Point::failed),
            sum.apply(Curve.Point::rounding),
            Text.of(
                points.get(0).n()
                    + (points.size() > 1 ? "–" + points.get(points.size() - 1).n() : ""))));
  }

  private Tabular table(List<Column> columns, Function<Contest, List<List<Text>>> rows) {
    List<Block> blocks =
        contests.stream()
            .map(contest -> new Block(contest.title(), rows.apply(contest)))
            .filter(block -> !block.rows().isEmpty())
            .toList();
    boolean marked =
        blocks.stream()
            .flatMap(block -> block.rows().stream())
            .anyMatch(
                row ->
                    IntStream.range(0, row.size())
                        .anyMatch(
                            i -> columns.get(i).numeric() && row.get(i).toString().endsWith(")")));
    return new Tabular(
        columns,
        blocks,
        marked ? Text.of("Some trials: f failed, u unresolved, r at rounding level.") : Text.EMPTY);
  }
}
