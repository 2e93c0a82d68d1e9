package org.quadbench.results;

import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.SeriesName;

/** The leading columns that every table of a suite's series has, and the order of its rows. */
final class SeriesColumns {
  /** The column of the method's label. */
  static final String LABEL = "label";

  private static final List<String> FIXED =
      List.of("kernel", "sampler", "estimator", "target", "metric", LABEL);
  private static final List<String> OWNERS =
      List.of("kernel", "sampler", "estimator", "metric", Facets.MEASURE, Facets.ASSUMES);

  /** Numbers first and by value, then other text. */
  private static final Comparator<String> NATURAL =
      Comparator.comparingDouble(
              (String text) -> Csv.isNumber(text) ? Double.parseDouble(text) : Double.NaN)
          .thenComparing(Comparator.naturalOrder());

  private final List<StoredSeries> series;
  private final List<String> names;

  SeriesColumns(List<StoredSeries> series) {
    this.series = series;
    Stream<String> parameters =
        series.stream()
            .flatMap(one -> one.name().parameters().keySet().stream())
            .distinct()
            .sorted(
                Comparator.comparingInt(
                        (String name) -> OWNERS.indexOf(name.replaceFirst("\\..*", "")))
                    .thenComparing(Comparator.naturalOrder()));
    names = Stream.concat(FIXED.stream(), parameters).toList();
  }

  List<String> names() {
    return names;
  }

  /** The fields of the series at this position in the suite. */
  List<String> of(int position) {
    return names.stream().map(column -> field(series.get(position).name(), column)).toList();
  }

  /** It is empty for a parameter that the series does not have. */
  static String field(SeriesName name, String column) {
    return FIXED.contains(column)
        ? Facets.value(name, column.equals(LABEL) ? Facets.METHOD : column)
        : name.parameters().getOrDefault(column, "");
  }

  /** The positions of the series, in an order that does not depend on the suite's. */
  List<Integer> order() {
    List<List<String>> rows = IntStream.range(0, series.size()).mapToObj(this::of).toList();
    return IntStream.range(0, series.size())
        .boxed()
        .sorted(
            Comparator.comparing(
                    (Integer i) -> (Iterable<String>) rows.get(i),
                    Comparators.<String, String>lexicographical(NATURAL))
                .thenComparing(i -> series.get(i).key())
                .thenComparing(i -> series.get(i).repetitions().toString()))
        .toList();
  }
}
