package org.quadbench.results;

import static com.opencsv.ICSVWriter.RFC4180_LINE_END;

import com.google.common.collect.Range;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;

/** The CSV tables. */
public final class Tables {
  private Tables() {}

  /** Writes the trials that the filters select, and returns how many of them the folder lacks. */
  public static long export(Folder folder, List<String> filters, Writer out) throws IOException {
    StoredSuite suite = folder.suite();
    List<Selection.Part> parts = new Selection(suite, filters).parts();
    SeriesColumns columns = new SeriesColumns(suite.series());
    out.write(columns.header("n,repetition,value,status,mean_term"));
    long lacking = 0;
    for (Selection.Part part : parts) {
      String lead = columns.lead(part.position());
      lacking += part.size() - part.within(folder.store().stored(part.cell())).size();
      for (Range<Integer> range : part.repetitions().asRanges()) {
        folder
            .store()
            .read(
                part.cell(),
                range.lowerEndpoint(),
                range.upperEndpoint(),
                block -> write(lead, block, out));
      }
    }
    out.flush();
    return lacking;
  }

  /** Text as a field in quotes, which no reader takes for a formula or a comment. */
  public static String quoted(String text) {
    return '"' + SeriesColumns.inert(text).replace("\"", "\"\"") + '"';
  }

  private static void write(String lead, Block block, Writer out) {
    StringBuilder lines = new StringBuilder(block.size() * (lead.length() + 72));
    for (int r = block.first(); r < block.end(); r++) {
      lines.append(lead).append(block.cell().n()).append(',').append(r).append(',');
      String value = SeriesColumns.number(block.value(r));
      lines.append(value).append(',');
      lines.append(block.status(r).text()).append(',');
      boolean plain = Double.compare(block.term(r).value(), block.value(r)) == 0;
      lines.append(plain ? value : SeriesColumns.number(block.term(r).value()));
      lines.append(RFC4180_LINE_END);
    }
    try {
      out.append(lines);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write the trials: " + e.getMessage(), e);
    }
  }

  static String summary(SeriesColumns columns, List<Curve> curves) {
    return table(
        columns,
        "n,repetitions,unresolved,failed,mean,mean_low,mean_high,median,q10,q90,geometric_mean,"
            + "expected,established,sample_mean,sd",
        position -> curves.get(position).points().stream().map(Tables::fields).toList());
  }

  static String rates(SeriesColumns columns, List<Curve> curves) {
    return table(
        columns,
        "model,rate,rate_low,rate_high,n_from,n_to",
        position -> List.of(curves.get(position).rate().map(Tables::fields).orElse(",,,,,")));
  }

  static String theory(SeriesColumns columns, List<Curve> curves) {
    return table(
        columns,
        "verdict,reason,ratio,ratio_low,ratio_high",
        position -> {
          Curve.Check check = curves.get(position).check();
          return check.verdict() == Curve.Verdict.NO_THEORY ? List.of() : List.of(fields(check));
        });
  }

  static String comparisons(SeriesColumns columns, Summary summary) {
    Map<Integer, String> baselines = new TreeMap<>();
    for (Ranking ranking : summary.rankings()) {
      ranking.baseline().ifPresent(label -> ranking.curves().forEach(i -> baselines.put(i, label)));
    }
    return table(
        columns,
        "n,baseline,paired,ratio,ratio_low,ratio_high,wins",
        position ->
            summary.curves().get(position).comparisons().stream()
                .filter(comparison -> comparison.other().equals(baselines.get(position)))
                .map(Tables::fields)
                .toList());
  }

  private static String table(
      SeriesColumns columns, String further, IntFunction<List<String>> rows) {
    StringBuilder text = new StringBuilder(columns.header(further));
    for (int position : columns.order()) {
      String lead = columns.lead(position);
      for (String row : rows.apply(position)) {
        text.append(lead).append(row).append(RFC4180_LINE_END);
      }
    }
    return text.toString();
  }

  private static String fields(Curve.Point p) {
    return numbers(
        p.n(),
        (double) p.repetitions(),
        (double) p.unresolved(),
        (double) p.failed(),
        p.mean(),
        p.meanLow(),
        p.meanHigh(),
        p.median(),
        p.q10(),
        p.q90(),
        p.geometricMean(),
        p.expected(),
        (double) p.established(),
        p.sampleMean(),
        p.sd());
  }

  private static String fields(Curve.Check check) {
    return SeriesColumns.field(check.verdict().text())
        + SeriesColumns.field(check.reason())
        + numbers(check.ratio(), check.low(), check.high());
  }

  private static String fields(Curve.Comparison c) {
    return c.n()
        + ","
        + SeriesColumns.field(c.other())
        + c.paired()
        + ","
        + numbers(c.ratio(), c.low(), c.high(), c.wins());
  }

  private static String fields(Curve.Rate rate) {
    return (rate.geometric() ? "geometric," : "power,")
        + numbers(rate.rate(), rate.low(), rate.high(), rate.from(), rate.to());
  }

  private static String numbers(double... values) {
    return Arrays.stream(values).mapToObj(SeriesColumns::number).collect(Collectors.joining(","));
  }
}
