package org.quadbench.results;

import static com.opencsv.ICSVWriter.RFC4180_LINE_END;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quadbench.report.Curve;

/** The three CSV tables. The fields after a series' name are numbers and words, never quoted. */
public final class Tables {
  private Tables() {}

  /** Writes every trial of the folder's current suite, and returns how many values it lacks. */
  public static long export(Folder folder, Writer out) throws IOException {
    StoredSuite suite = folder.suite();
    SeriesColumns columns = new SeriesColumns(suite.series());
    out.write(columns.header("n,repetition,value,status"));
    long lacking = 0;
    for (int position : columns.order()) {
      StoredSeries series = suite.series().get(position);
      String lead = columns.lead(series.name());
      for (StoredSeries.Size size : series.sizes()) {
        Cell cell = series.cell(size);
        lacking +=
            size.repetitions() - Summary.size(folder.store().stored(cell), size.repetitions());
        folder.store().read(cell, 0, size.repetitions(), block -> write(lead, block, out));
      }
    }
    out.flush();
    return lacking;
  }

  private static void write(String lead, Block block, Writer out) {
    StringBuilder lines = new StringBuilder(block.size() * (lead.length() + 48));
    for (int r = block.first(); r < block.end(); r++) {
      lines.append(lead).append(block.cell().n()).append(',').append(r).append(',');
      lines.append(SeriesColumns.number(block.value(r))).append(',');
      lines.append(block.status(r).text()).append(RFC4180_LINE_END);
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
            + "expected",
        curves,
        curve -> curve.points().stream().map(Tables::fields).toList());
  }

  static String rates(SeriesColumns columns, List<Curve> curves) {
    return table(
        columns,
        "model,rate,rate_low,rate_high,n_from,n_to",
        curves,
        curve -> List.of(curve.rate().map(Tables::fields).orElse(",,,,,")));
  }

  private static String table(
      SeriesColumns columns,
      String further,
      List<Curve> curves,
      Function<Curve, List<String>> rows) {
    StringBuilder text = new StringBuilder(columns.header(further));
    for (int position : columns.order()) {
      String lead = columns.lead(curves.get(position).name());
      for (String row : rows.apply(curves.get(position))) {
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
        p.expected());
  }

  private static String fields(Curve.Rate rate) {
    return (rate.geometric() ? "geometric," : "power,")
        + numbers(rate.rate(), rate.low(), rate.high(), rate.from(), rate.to());
  }

  private static String numbers(double... values) {
    return Arrays.stream(values).mapToObj(SeriesColumns::number).collect(Collectors.joining(","));
  }
}
