package org.quadbench.reports.table;

import static java.util.Comparator.comparingDouble;
import static org.quadbench.reports.table.Tabular.columns;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement;
import org.quadbench.reports.table.Contest.Entrant;
import org.quadbench.reports.table.Tabular.Block;
import org.quadbench.reports.table.Tabular.Column;

/** The tables of a report, each with a block for every kernel, target and metric. */
public final class ResultTables {
  private static final int USUAL_SIZES = 4;

  /** More sizes than this go on in another table. */
  private static final int MOST_SIZES = 5;

  private static final Text DASH = Text.of("–");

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
        columns("method", "model", "#rate", "#95% interval", "#fitted on $N$"),
        each((contest, entrant) -> Stream.of(rateRow(entrant))),
        "");
  }

  private static List<?> rateRow(Entrant entrant) {
    if (entrant.curve().rate().isEmpty()) {
      return List.of(entrant.name(), DASH, DASH, DASH, DASH);
    }
    Curve.Rate rate = entrant.curve().rate().get();
    DoubleFunction<Text> slope = value -> Numerals.fixed(value, rate.geometric() ? 3 : 2);
    Text interval = Text.formula("[@, @]", slope.apply(rate.low()), slope.apply(rate.high()));
    return List.of(
        entrant.name(),
        rate.geometric() ? "geometric" : "power",
        slope.apply(rate.rate()),
        rate.low() <= rate.high() ? interval : DASH,
        Numerals.window(rate));
  }

  /** The means at a few sizes, each over its interval, in as many tables as their width needs. */
  public List<Tabular> errors() {
    List<Integer> chosen = report.presentation().tableSizes();
    List<Integer> sizes = chosen.isEmpty() ? usualSizes() : chosen;
    return sizes.isEmpty()
        ? List.of(errors(sizes))
        : Arrangement.evenly(sizes, MOST_SIZES).stream().map(this::errors).toList();
  }

  private Tabular errors(List<Integer> sizes) {
    List<Column> columns = new ArrayList<>(columns("method"));
    sizes.forEach(n -> columns.addAll(columns("#$N$ = " + n)));
    return table(
        columns,
        each((contest, entrant) -> errorRows(contest, entrant, sizes)),
        "Means, over their 95% intervals in the same power of ten. Bold: established as the best.");
  }

  private static Stream<List<?>> errorRows(Contest contest, Entrant entrant, List<Integer> sizes) {
    List<Text> means = new ArrayList<>(List.of(entrant.name()));
    List<Text> intervals = new ArrayList<>(List.of(Text.EMPTY));
    for (int n : sizes) {
      Optional<Curve.Point> point = entrant.curve().at(n);
      means.add(point.map(p -> marked(Numerals.mean(p), p, contest, entrant)).orElse(DASH));
      point = point.filter(p -> !Double.isNaN(p.mean()) && p.meanLow() < p.meanHigh());
      intervals.add(
          point
              .map(p -> Numerals.interval(p.mean(), p.meanLow(), p.meanHigh()))
              .orElse(Text.EMPTY));
    }
    return intervals.stream().allMatch(Text::isEmpty)
        ? Stream.of(means)
        : Stream.of(means, intervals);
  }

  /** Of the sizes at which the most series have a mean, those nearest to equal steps in log N. */
  private List<Integer> usualSizes() {
    Map<Integer, Integer> counts = new TreeMap<>();
    report.points().forEach(p -> counts.merge(p.n(), Double.isNaN(p.mean()) ? 0 : 1, Integer::sum));
    int most = counts.values().stream().reduce(0, Math::max);
    counts.values().removeIf(count -> count < most);
    List<Integer> common = List.copyOf(counts.keySet());
    if (common.size() <= USUAL_SIZES) {
      return common;
    }
    double ratio = (double) common.get(common.size() - 1) / common.get(0);
    Set<Integer> sizes = new TreeSet<>();
    for (int i = 0; i < USUAL_SIZES; i++) {
      double wanted = common.get(0) * StrictMath.pow(ratio, i / (USUAL_SIZES - 1.0));
      sizes.add(
          Collections.min(common, comparingDouble(n -> Math.abs(StrictMath.log(n / wanted)))));
    }
    return List.copyOf(sizes);
  }

  /** A mean with the letters of its doubtful trials, and in bold if it is the best. */
  private static Text marked(Text mean, Curve.Point point, Contest contest, Entrant entrant) {
    String letters =
        (point.failed() > 0 ? "f" : "")
            + (point.unresolved() > 0 ? "u" : "")
            + (point.rounding() > 0 ? "r" : "");
    Text marked = mean.aside(Text.of(letters));
    return contest.best(point.n()).filter(entrant::equals).isPresent() ? marked.bold() : marked;
  }

  /** The methods from best to worst, at the size that each contest quotes. */
  public Tabular ranking() {
    return table(
        columns("#rank", "method", "#$N$", "#mean [95%]", "#ratio to the next [95%]", "#wins"),
        contest -> contest.ranking().places().stream().map(place -> rankingRow(contest, place)),
        "Methods that the draws do not tell apart share a rank. Bold: established as the best. Wins: the share of draws with the lower error, * on the same nodes. A signed error counts by its magnitude.");
  }

  private static List<?> rankingRow(Contest contest, Ranking.Place place) {
    Curve.Point score = place.score();
    Text mean = Numerals.estimate(score.mean(), score.meanLow(), score.meanHigh());
    return List.of(
        place.rank().isPresent() ? place.rank().getAsInt() : DASH,
        contest.at(place).name(),
        score.n(),
        marked(mean, score, contest, contest.at(place)),
        place.next().map(Numerals::ratio).orElse(DASH),
        place.next().map(ResultTables::wins).orElse(DASH));
  }

  private static Text wins(Curve.Comparison comparison) {
    return Double.isNaN(comparison.wins())
        ? DASH
        : Numerals.percent(comparison.wins()).plus(comparison.paired() ? "*" : "");
  }

  /** Each method against the baseline, at the size that each contest quotes. */
  public Tabular comparisons() {
    return table(
        columns("method", "baseline", "#$N$", "#ratio of means [95%]", "#wins"),
        each(ResultTables::comparisonRow),
        "Wins: the share of draws with a lower error than the baseline, * on the same nodes.");
  }

  private static Stream<List<?>> comparisonRow(Contest contest, Entrant entrant) {
    String label = contest.ranking().baseline().orElse("");
    Text baseline =
        contest.entrants().stream()
            .filter(other -> other.curve().name().label().equals(label))
            .map(Entrant::name)
            .findFirst()
            .orElse(Text.of(label));
    return entrant.curve().against(label, contest.ranking().n()).stream()
        .map(c -> List.of(entrant.name(), baseline, c.n(), Numerals.ratio(c), wins(c)));
  }

  /** The verdicts on the series that have exact means. */
  public Tabular theory() {
    return table(
        columns("method", "#measured / exact [95%]", "verdict", "reason"),
        each((contest, entrant) -> theoryRow(entrant)),
        "The ratio of the measured to the exact mean is pooled over all sizes.");
  }

  private static Stream<List<?>> theoryRow(Entrant entrant) {
    Curve.Check check = entrant.curve().check();
    Text ratio = Numerals.ratio(check.ratio(), check.low(), check.high());
    return check.verdict() == Curve.Verdict.NO_THEORY
        ? Stream.of()
        : Stream.of(List.of(entrant.name(), ratio, check.verdict().text(), check.reason()));
  }

  /** The series with trials whose status is not ok. */
  public Tabular doubts() {
    return table(
        columns("method", "#unresolved", "#failed", "#rounding", "#at $N$", "#empty means"),
        each((contest, entrant) -> doubtRow(entrant)),
        "");
  }

  private static Stream<List<?>> doubtRow(Entrant entrant) {
    List<Curve.Point> points =
        entrant.curve().points().stream().filter(Curve.Point::doubtful).toList();
    if (points.isEmpty()) {
      return Stream.of();
    }
    return Stream.of(
        List.of(
            entrant.name(),
            points.stream().mapToLong(Curve.Point::unresolved).sum(),
            points.stream().mapToLong(Curve.Point::failed).sum(),
            points.stream().mapToLong(Curve.Point::rounding).sum(),
            points.get(0).n() + (points.size() > 1 ? "–" + points.get(points.size() - 1).n() : ""),
            points.stream().filter(point -> Double.isNaN(point.mean())).count()));
  }

  private static Function<Contest, Stream<List<?>>> each(
      BiFunction<Contest, Entrant, Stream<List<?>>> rows) {
    return contest -> contest.entrants().stream().flatMap(entrant -> rows.apply(contest, entrant));
  }

  private Tabular table(
      List<Column> columns, Function<Contest, Stream<List<?>>> rows, String note) {
    List<Block> blocks = new ArrayList<>();
    boolean marked = false;
    for (Contest contest : contests) {
      Block block = new Block(contest.title(), rows.apply(contest).map(Tabular::row).toList());
      for (List<Text> row : block.rows()) {
        for (int i = 0; i < row.size(); i++) {
          marked |= columns.get(i).numeric() && row.get(i).toString().endsWith(")");
        }
      }
      blocks.add(block);
    }
    blocks.removeIf(block -> block.rows().isEmpty());
    String letters =
        "Some trials: f failed, u unresolved, r at rounding level; a mean that they could change is left empty.";
    return new Tabular(
        columns, blocks, Text.join(" ", List.of(report.caveat(), note, marked ? letters : "")));
  }
}
