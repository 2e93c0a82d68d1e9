package org.quadbench.results;

import com.google.common.collect.Comparators;
import com.opencsv.CSVWriter;
import com.opencsv.ICSVWriter;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Facets;
import org.quadbench.report.SeriesName;

/** The leading columns that every table of a suite's series has, and the order of its rows. */
final class SeriesColumns {
  private static final List<String> FIXED =
      List.of("kernel", "sampler", "estimator", "target", "metric", "label");
  private static final List<String> OWNERS =
      List.of("kernel", "sampler", "estimator", "metric", Facets.MEASURE, Facets.ASSUMES);
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(e-?\\d{1,3})?");
  private static final Pattern FORMULA = Pattern.compile("'*(\\s*[-+=@]|[\t\r])");

  /** Numbers first and by value, then other text. */
  private static final Comparator<String> NATURAL =
      Comparator.comparingDouble(
              (String text) ->
                  NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN)
          .thenComparing(Comparator.naturalOrder());

  private final List<StoredSeries> series;
  private final List<String> parameters;

  SeriesColumns(List<StoredSeries> series) {
    this.series = series;
    parameters =
        series.stream()
            .flatMap(one -> one.name().parameters().keySet().stream())
            .distinct()
            .sorted(
                Comparator.comparingInt(
                        (String name) -> OWNERS.indexOf(name.replaceFirst("\\..*", "")))
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
  }

  List<String> names() {
    return Stream.concat(FIXED.stream(), parameters.stream()).toList();
  }

  List<String> of(SeriesName name) {
    return Stream.concat(
            Stream.of(
                name.kernel(),
                name.sampler(),
                name.estimator(),
                name.target(),
                name.metric(),
                name.label()),
            parameters.stream().map(parameter -> name.parameters().getOrDefault(parameter, "")))
        .toList();
  }

  /** The positions of the series, in an order that does not depend on the suite's. */
  List<Integer> order() {
    List<List<String>> rows = series.stream().map(one -> of(one.name())).toList();
    return IntStream.range(0, series.size())
        .boxed()
        .sorted(
            Comparator.comparing(
                    (Integer i) -> (Iterable<String>) rows.get(i),
                    Comparators.<String, String>lexicographical(NATURAL))
                .thenComparing(i -> series.get(i).key())
                .thenComparing(i -> counts(series.get(i))))
        .toList();
  }

  /** The header line, with further columns. */
  String header(String further) {
    return csv(names()) + further + ICSVWriter.RFC4180_LINE_END;
  }

  /** How each line of a series starts, up to and including a comma. */
  String lead(int position) {
    return csv(of(series.get(position).name()));
  }

  /** Text for a field that is not the last, with the comma after it. */
  static String field(String text) {
    return csv(List.of(text));
  }

  /** A number for a table; one that does not exist leaves its field empty. */
  static String number(double x) {
    return Double.isNaN(x) ? "" : Decimal.of(x);
  }

  /** An apostrophe keeps a spreadsheet from taking text for a formula. */
  static String inert(String text) {
    return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
  }

  private static String csv(List<String> fields) {
    StringWriter line = new StringWriter();
    new CSVWriter(line, ',', '"', '"', ",")
        .writeNext(fields.stream().map(SeriesColumns::inert).toArray(String[]::new), false);
    return line.toString();
  }

  private static String counts(StoredSeries series) {
    return series.sizes().stream()
        .map(size -> size.n() + " " + size.repetitions())
        .collect(Collectors.joining(" "));
  }
}
