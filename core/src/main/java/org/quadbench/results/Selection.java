package org.quadbench.results;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.spi.BadInput;
import org.quadbench.statistics.Known;
import org.quadbench.yaml.Names;

/**
 * The trials that filters such as {@code kernel.order=2} select. A trial has to match every facet
 * that is named, in any one of the values given for it.
 */
public final class Selection {
  private static final String REPETITION = "repetition";

  private final StoredSuite suite;
  private final SeriesColumns columns;
  private final SetMultimap<String, String> wanted = TreeMultimap.create();
  private final RangeSet<Integer> repetitions = TreeRangeSet.create();

  /**
   * Some repetitions of a series at one size.
   *
   * @param position the series' place in the suite
   */
  public record Part(int position, StoredSeries series, Cell cell, RangeSet<Integer> repetitions) {}

  /** Throws {@link BadInput} for a facet or a value that the suite does not have. */
  public Selection(StoredSuite suite, List<String> filters) {
    this.suite = suite;
    columns = new SeriesColumns(suite.series());
    filters.forEach(this::add);
    if (repetitions.isEmpty()) {
      repetitions.add(Range.all());
    }
    if (!filters.isEmpty() && parts().isEmpty()) {
      throw new BadInput("no trial matches all of " + String.join(" and ", filters));
    }
  }

  /** In the order of the tables' rows. */
  public List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    for (int position : columns.order()) {
      StoredSeries series = suite.series().get(position);
      if (!columns.names().stream().allMatch(facet -> allows(facet, value(series, facet)))) {
        continue;
      }
      for (Known size : series.sizes()) {
        RangeSet<Integer> own = repetitions.subRangeSet(Range.closedOpen(0, size.repetitions()));
        if (allows(Facets.SIZE, Integer.toString(size.n())) && !own.isEmpty()) {
          parts.add(new Part(position, series, series.cell(size.n()), own));
        }
      }
    }
    return parts;
  }

  /**
   * A series' rule in words: its label, and whatever else differs within the suite. The metric is
   * left out, since it does not change the rule, and so is what the label stands for.
   */
  public String ruleOf(StoredSeries series) {
    List<StoredSeries> namesakes =
        suite.series().stream()
            .filter(other -> other.name().label().equals(series.name().label()))
            .toList();
    StringBuilder text = new StringBuilder(series.name().label());
    for (String facet : columns.names()) {
      String own = value(series, facet);
      if (!facet.startsWith(Facets.METRIC)
          && !own.equals(Facets.ABSENT)
          && (!facet.contains(".") || series.name().facets().contains(facet))
          && namesakes.stream().anyMatch(other -> !value(other, facet).equals(own))) {
        text.append(' ').append(facet).append('=').append(own);
      }
    }
    return text.toString();
  }

  private boolean allows(String facet, String value) {
    return !wanted.containsKey(facet) || wanted.containsEntry(facet, value);
  }

  private static String value(StoredSeries series, String facet) {
    String value = SeriesColumns.field(series.name(), facet);
    return value.isEmpty() ? Facets.ABSENT : value;
  }

  private void add(String filter) {
    int equals = filter.indexOf('=');
    if (equals < 0) {
      throw new BadInput("--filter takes FACET=VALUE, such as target=e1, not '" + filter + "'");
    }
    String facet = facet(filter.substring(0, equals));
    String typed = filter.substring(equals + 1);
    if (facet.equals(REPETITION)) {
      if (!typed.matches("\\d{1,9}")) {
        throw new BadInput("--filter: a repetition is a number from 0, not '" + typed + "'");
      }
      repetitions.add(Range.closedOpen(Integer.parseInt(typed), Integer.parseInt(typed) + 1));
      return;
    }
    List<String> known = suite.series().stream().flatMap(s -> values(s, facet)).distinct().toList();
    wanted.put(
        facet,
        known.stream()
            .filter(value -> Facets.same(value, typed))
            .findFirst()
            .or(() -> Names.match(typed, known))
            .orElseThrow(
                () ->
                    BadInput.of(
                        "--filter: no series has %s=%s. The values are: %s",
                        facet, typed, String.join(", ", known))));
  }

  private static Stream<String> values(StoredSeries series, String facet) {
    return facet.equals(Facets.SIZE)
        ? series.sizes().stream().map(size -> Integer.toString(size.n()))
        : Stream.of(value(series, facet));
  }

  /** As in figures, the label is also the method, and a parameter may go by its last part. */
  private String facet(String typed) {
    List<String> facets =
        Stream.concat(columns.names().stream(), Stream.of(Facets.METHOD, Facets.SIZE, REPETITION))
            .toList();
    List<String> meant =
        suite.series().stream()
            .flatMap(series -> series.name().facets().stream())
            .filter(name -> name.endsWith("." + typed))
            .distinct()
            .toList();
    return Names.match(typed, facets)
        .or(() -> meant.size() == 1 ? Optional.of(meant.get(0)) : Optional.empty())
        .map(facet -> facet.equals(Facets.METHOD) ? SeriesColumns.LABEL : facet)
        .orElseThrow(() -> new BadInput("--filter: " + Names.unknown("facet", typed, facets)));
  }
}
