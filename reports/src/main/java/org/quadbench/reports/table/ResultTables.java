package org.quadbench.reports.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement;
import org.quadbench.reports.naming.Caveats;
import org.quadbench.reports.table.Contest.Entrant;
import org.quadbench.reports.table.Tabular.Block;
import org.quadbench.reports.table.Tabular.Column;

/** The tables of a report, each with a block for every kernel, target and metric. */
public final class ResultTables {
  private static final int USUAL_SIZES = 4;

  /** More sizes than this go on in another table. */
  private static final int MOST_SIZES = 5;

  private static final Text DASH = Text.of("–");
  private static final Column METHOD = Column.words("method");
  private static final Column SIZE = new Column(Text.symbol("N"), true);
  private static final Column MEAN = Column.numbers("mean [95%]");
  private static final Column WINS = Column.numbers("wins");

  private final Report report;
  private final List<Contest> contests;

  /** With the methods' labels in LaTeX, or their plain ones. */
  public ResultTables(Report report, boolean latex) {
    this.report = report;
    contests = Contest.of(report, latex);
  }

  /** The fitted rates. */
  public Tabular rates() {
    return table(
        List.of(
            METHOD,
            Column.words("model"),
            Column.numbers("rate"),
            Column.numbers("95% interval"),
            new Column(Text.formula("fitted on $N$"), true)),
        each(entrant -> List.of(rateRow(entrant))),
        "");
  }

  private static List<Text> rateRow(Entrant entrant) {
    if (entrant.curve().rate().isEmpty()) {
      return List.of(entrant.name(), DASH, DASH, DASH, DASH);
    }
    Curve.Rate rate = entrant.curve().rate().get();
    DoubleFunction<Text> slope = value -> Numerals.fixed(value, rate.geometric() ? 3 : 2);
    return List.of(
        entrant.name(),
        Text.of(rate.geometric() ? "geometric" : "power"),
        slope.apply(rate.rate()),
        rate.low() <= rate.high()
            ? Numerals.bracket(slope.apply(rate.low()), slope.apply(rate.high()))
            : DASH,
        Numerals.window(rate));
  }

  /** The means at a few sizes, each over its interval, in as many tables as their width needs. */
  public List<Tabular> errors() {
    List<Integer> sizes =
        report.presentation().tableSizes().isEmpty()
            ? usualSizes()
            : report.presentation().tableSizes();
    return sizes.isEmpty()
        ? List.of(errors(sizes))
        : Arrangement.evenly(sizes, MOST_SIZES).stream().map(this::errors).toList();
  }

  private Tabular errors(List<Integer> sizes) {
    List<Column> columns = new ArrayList<>(List.of(METHOD));
    sizes.forEach(n -> columns.add(new Column(Text.symbol("N").plus(" = " + n), true)));
    return table(
        columns,
        contest ->
            contest.entrants().values().stream()
                .flatMap(entrant -> errorRows(contest, entrant, sizes).stream())
                .toList(),
        "Means, over their 95% intervals in the same power of ten. Bold: established as the best.");
  }

  private static List<List<Text>> errorRows(Contest contest, Entrant entrant, List<Integer> sizes) {
    List<Text> means = new ArrayList<>(List.of(entrant.name()));
    List<Text> intervals = new ArrayList<>(List.of(Text.EMPTY));
    for (int n : sizes) {
      Optional<Curve.Point> point = entrant.curve().at(n);
      Text mean =
          point
              .map(
                  at ->
                      Numerals.tabular(
                              at.mean(), Numerals.digits(at.mean(), at.meanLow(), at.meanHigh()))
                          .plus(marks(at)))
              .orElse(DASH);
      means.add(contest.best(n).filter(entrant::equals).isPresent() ? mean.bold() : mean);
      intervals.add(
          point
              .filter(at -> !Double.isNaN(at.mean()) && at.meanLow() < at.meanHigh())
              .map(at -> Numerals.interval(at.mean(), at.meanLow(), at.meanHigh()))
              .orElse(Text.EMPTY));
    }
    return intervals.stream().allMatch(Text::isEmpty) ? List.of(means) : List.of(means, intervals);
  }

  /** Of the sizes at which the most series have a mean, those nearest to equal steps in log N. */
  private List<Integer> usualSizes() {
    Map<Integer, Integer> counts = new TreeMap<>();
    report.curves().stream()
        .flatMap(curve -> curve.points().stream())
        .forEach(
            point -> counts.merge(point.n(), Double.isNaN(point.mean()) ? 0 : 1, Integer::sum));
    int most = counts.values().stream().reduce(0, Math::max);
    counts.values().removeIf(count -> count < most);
    List<Integer> common = List.copyOf(counts.keySet());
    if (common.size() <= USUAL_SIZES) {
      return common;
    }
    double ratio = (double) common.get(common.size() - 1) / common.get(0);
    return IntStream.range(0, USUAL_SIZES)
        .mapToDouble(i -> common.get(0) * StrictMath.pow(ratio, i / (USUAL_SIZES - 1.0)))
        .mapToObj(
            wanted ->
                Collections.min(
                    common, Comparator.comparingDouble(n -> Math.abs(StrictMath.log(n / wanted)))))
        .distinct()
        .toList();
  }

  private static String marks(Curve.Point point) {
    String marks =
        (point.failed() > 0 ? "f" : "")
            + (point.unresolved() > 0 ? "u" : "")
            + (point.rounding() > 0 ? "r" : "");
    return marks.isEmpty() ? "" : " (" + marks + ")";
  }

  /** The methods from best to worst, at the size that each contest quotes. */
  public Tabular ranking() {
    return table(
        List.of(
            Column.numbers("rank"),
            METHOD,
            SIZE,
            MEAN,
            Column.numbers("ratio to the next [95%]"),
            WINS),
        contest ->
            contest.ranking().places().stream().map(place -> rankingRow(contest, place)).toList(),
        "Methods that the draws do not tell apart share a rank. Bold: established as the best. Wins: the share of draws with the lower error, * on the same nodes. A signed error counts by its magnitude.");
  }

  private static List<Text> rankingRow(Contest contest, Ranking.Place place) {
    Curve.Point score = place.score();
    Text mean =
        Numerals.estimate(score.mean(), score.meanLow(), score.meanHigh()).plus(marks(score));
    return List.of(
        place.rank().isPresent() ? Text.of(Integer.toString(place.rank().getAsInt())) : DASH,
        contest.at(place).name(),
        Text.of(Integer.toString(score.n())),
        contest.best(score.n()).filter(contest.at(place)::equals).isPresent() ? mean.bold() : mean,
        place.next().map(ResultTables::ratio).orElse(DASH),
        place.next().map(ResultTables::wins).orElse(DASH));
  }

  private static Text ratio(Curve.Comparison comparison) {
    return Numerals.ratio(comparison.ratio(), comparison.low(), comparison.high());
  }

  private static Text wins(Curve.Comparison comparison) {
    return Double.isNaN(comparison.wins())
        ? DASH
        : Numerals.percent(comparison.wins()).plus(comparison.paired() ? "*" : "");
  }

  /** Each method against the baseline, at the size that each contest quotes. */
  public Tabular comparisons() {
    return table(
        List.of(
            METHOD, Column.words("baseline"), SIZE, Column.numbers("ratio of means [95%]"), WINS),
        contest ->
            contest.entrants().values().stream()
                .flatMap(
                    entrant ->
                        contest
                            .ranking()
                            .baseline()
                            .flatMap(label -> entrant.curve().against(label, contest.ranking().n()))
                            .stream()
                            .map(
                                against ->
                                    List.of(
                                        entrant.name(),
                                        nameOf(against.other(), contest),
                                        Text.of(Integer.toString(against.n())),
                                        ratio(against),
                                        wins(against))))
                .toList(),
        "Wins: the share of draws with a lower error than the baseline, * on the same nodes.");
  }

  private static Text nameOf(String label, Contest contest) {
    return contest.entrants().values().stream()
        .filter(entrant -> entrant.curve().name().label().equals(label))
        .map(Entrant::name)
        .findFirst()
        .orElse(Text.of(label));
  }

  /** The verdicts on the series that have exact means. */
  public Tabular theory() {
    return table(
        List.of(
            METHOD,
            Column.numbers("measured / exact [95%]"),
            Column.words("verdict"),
            Column.words("reason")),
        each(
            entrant -> {
              Curve.Check check = entrant.curve().check();
              return check.verdict() == Curve.Verdict.NO_THEORY
                  ? List.of()
                  : List.of(
                      List.of(
                          entrant.name(),
                          Numerals.ratio(check.ratio(), check.low(), check.high()),
                          Text.of(check.verdict().text()),
                          Text.of(check.reason())));
            }),
        "The ratio of the measured to the exact mean is pooled over all sizes.");
  }

  /** The series with trials whose status is not ok. */
  public Tabular doubts() {
    return table(
        List.of(
            METHOD,
            Column.numbers("unresolved"),
            Column.numbers("failed"),
            Column.numbers("rounding"),
            new Column(Text.formula("at $N$"), true),
            Column.numbers("empty means")),
        each(ResultTables::doubt),
        "");
  }

  private static List<List<Text>> doubt(Entrant entrant) {
    List<Curve.Point> points =
        entrant.curve().points().stream()
            .filter(point -> point.established() < point.repetitions())
            .toList();
    Function<ToLongFunction<Curve.Point>, Text> sum =
        count -> Text.of(Long.toString(points.stream().mapToLong(count).sum()));
    return points.isEmpty()
        ? List.of()
        : List.of(
            List.of(
                entrant.name(),
                sum.apply(Curve.Point::unresolved),
                sum.apply(Curve.Point::failed),
                sum.apply(Curve.Point::rounding),
                Text.of(
                    points.get(0).n()
                        + (points.size() > 1 ? "–" + points.get(points.size() - 1).n() : "")),
                sum.apply(point -> Double.isNaN(point.mean()) ? 1 : 0)));
  }

  private static Function<Contest, List<List<Text>>> each(
      Function<Entrant, List<List<Text>>> rows) {
    return contest ->
        contest.entrants().values().stream()
            .flatMap(entrant -> rows.apply(entrant).stream())
            .toList();
  }

  private Tabular table(
      List<Column> columns, Function<Contest, List<List<Text>>> rows, String note) {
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
    Text doubts =
        Text.of(
            marked
                ? "Some trials: f failed, u unresolved, r at rounding level; a mean that they could change is left empty."
                : "");
    return new Tabular(
        columns, blocks, Text.join(" ", List.of(Caveats.partial(report), Text.of(note), doubts)));
  }
}
