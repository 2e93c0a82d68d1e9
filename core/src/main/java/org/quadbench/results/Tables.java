package org.quadbench.results;

import static com.opencsv.ICSVWriter.RFC4180_LINE_END;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;
import org.quadbench.statistics.Observation;

/** The CSV tables. */
public final class Tables {
  static final String SUMMARY = "summary.csv";

  private Tables() {}

  /** Writes the trials that the filters select, and returns how many of them the folder lacks. */
  public static long export(Folder folder, List<String> filters, Writer out) throws IOException {
    StoredSuite suite = folder.suite();
    List<Selection.Part> parts = new Selection(suite, filters).parts();
    SeriesColumns columns = new SeriesColumns(suite.series());
    out.write(header(columns, "n,repetition,value,status,mean_term"));
    long lacking = 0;
    for (Selection.Part part : parts) {
      String lead = Csv.fields(columns.of(part.position())) + "," + part.cell().n() + ",";
      lacking += Store.count(part.repetitions());
      for (List<Observation> run : folder.store().runs(part.cell(), part.repetitions())) {
        out.append(lines(lead, run));
        lacking -= run.size();
      }
    }
    out.flush();
    return lacking;
  }

  private static StringBuilder lines(String lead, List<Observation> trials) {
    StringBuilder lines = new StringBuilder(trials.size() * (lead.length() + 72));
    for (Observation trial : trials) {
      String value = Csv.number(trial.value());
      lines.append(lead).append(trial.repetition()).append(',').append(value).append(',');
      lines.append(trial.status().text()).append(',');
      lines
          .append(trial.hasCompanion() ? Csv.number(trial.term()) : value)
          .append(RFC4180_LINE_END);
    }
    return lines;
  }

  /** The tables of a results folder, by their names. */
  static Map<String, String> of(StoredSuite suite, Summary summary) {
    SeriesColumns columns = new SeriesColumns(suite.series());
    List<Curve> curves = summary.curves();
    Map<Integer, String> baselines = new TreeMap<>();
    for (Ranking ranking : summary.rankings()) {
      ranking.baseline().ifPresent(label -> ranking.curves().forEach(i -> baselines.put(i, label)));
    }
    String points = String.join(",", Curve.Point.COLUMNS.keySet());
    String rates = "model,rate,rate_low,rate_high,n_from,n_to";
    String theory = "verdict,reason,ratio,ratio_low,ratio_high";
    String comparisons = "n,baseline,paired,ratio,ratio_low,ratio_high,wins";
    return ImmutableMap.of(
        SUMMARY,
        table(columns, points, i -> curves.get(i).points().stream().map(Tables::fields)),
        "rates.csv",
        table(columns, rates, i -> Stream.of(rate(curves.get(i)))),
        "theory.csv",
        table(columns, theory, i -> theory(curves.get(i).check())),
        "comparisons.csv",
        table(columns, comparisons, i -> comparisons(curves.get(i), baselines.get(i))));
  }

  private static List<?> fields(Curve.Point point) {
    return Curve.Point.COLUMNS.values().stream().map(of -> of.applyAsDouble(point)).toList();
  }

  private static List<?> rate(Curve curve) {
    Curve.Rate r = curve.rate().orElse(null);
    return r == null
        ? Collections.nCopies(6, "")
        : List.of(
            r.geometric() ? "geometric" : "power", r.rate(), r.low(), r.high(), r.from(), r.to());
  }

  private static Stream<List<?>> theory(Curve.Check c) {
    return c.verdict() == Curve.Verdict.NO_THEORY
        ? Stream.empty()
        : Stream.of(List.of(c.verdict().text(), c.reason(), c.ratio(), c.low(), c.high()));
  }

  private static Stream<List<?>> comparisons(Curve curve, @Nullable String baseline) {
    return curve.comparisons().stream()
        .filter(c -> c.other().equals(baseline))
        .map(c -> List.of(c.n(), c.other(), c.paired(), c.ratio(), c.low(), c.high(), c.wins()));
  }

  /** The rows of the series at each position in the suite, under these further columns. */
  private static String table(
      SeriesColumns columns, String further, IntFunction<Stream<List<?>>> rows) {
    StringBuilder text = new StringBuilder(header(columns, further));
    for (int position : columns.order()) {
      String lead = Csv.fields(columns.of(position)) + ",";
      rows.apply(position).forEach(row -> text.append(lead + Csv.fields(row) + RFC4180_LINE_END));
    }
    return text.toString();
  }

  private static String header(SeriesColumns columns, String further) {
    return Csv.fields(columns.names()) + "," + further + RFC4180_LINE_END;
  }
}
