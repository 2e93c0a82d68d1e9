package org.quadbench.reports.figure.panels;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Split;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Naming;
import org.quadbench.reports.naming.Vocabulary;

/** Deals items into rows, columns and series, so that no two share a place. */
public final class Arrangement {
  /** More curves than this go on in another panel. */
  private static final int MOST_SERIES = 24;

  private final List<Item> items;
  private final Naming naming;
  private final boolean overlay;
  private final List<String> rows;
  private final List<String> columns;
  private final List<String> series;

  /** One curve, or one set of nodes. Against a parameter it has an item for each value. */
  public record Member(List<String> key, Text name, List<Item> items) {}

  /** The members of one panel. */
  public record Cell(Text title, List<Member> members) {}

  /**
   * Facets that the split leaves out, though they tell items apart, take the places that are free.
   *
   * @param along the facet along x, if any
   * @param overlay whether a panel can hold several series
   */
  Arrangement(
      List<Item> items, Split split, List<String> along, boolean overlay, Vocabulary vocabulary) {
    this.items = items;
    this.overlay = overlay;
    rows = new ArrayList<>(split.rows());
    columns = new ArrayList<>(split.columns());
    series = new ArrayList<>(split.series());
    List<String> free =
        Stream.of(Facets.METHOD, Facets.KERNEL, Facets.METRIC, Facets.TARGET, Facets.SIZE)
            .filter(facet -> !placed().contains(facet))
            .toList();
    naming =
        new Naming(
            items, Stream.of(placed(), along, free).flatMap(List::stream).toList(), vocabulary);
    for (String facet : free) {
      if (naming.splits(placed(), facet)) {
        place(facet).add(facet);
      }
    }
    if (free.contains(Facets.METHOD)
        && Collections.disjoint(placed(), List.of(Facets.METHOD, Facets.SAMPLER, Facets.ESTIMATOR))
        && series.isEmpty()) {
      (overlay ? series : columns).add(0, Facets.METHOD);
    }
  }

  private List<String> placed() {
    return Stream.of(rows, columns, series).flatMap(List::stream).toList();
  }

  private List<String> place(String facet) {
    if (overlay && series.isEmpty() && !facet.equals(Facets.METRIC)) {
      return series;
    }
    if (columns.isEmpty()) {
      return columns;
    }
    return overlay && facet.equals(Facets.METHOD) && !rows.isEmpty() ? series : rows;
  }

  List<String> seriesFacets() {
    return List.copyOf(series);
  }

  /** The keys of all series, in the order of the suite. */
  Map<List<String>, List<Item>> series() {
    return group(items, series);
  }

  /** Rows of at most {@code most} places, of which some may be empty to keep columns aligned. */
  public List<List<Optional<Cell>>> grid(int most) {
    List<List<String>> columnKeys = List.copyOf(group(items, columns).keySet());
    List<List<Optional<Cell>>> grid = new ArrayList<>();
    for (List<Item> row : group(items, rows).values()) {
      Map<List<String>, List<Item>> cells = group(row, columns);
      List<Optional<Cell>> line = new ArrayList<>();
      for (List<String> key : columnKeys) {
        if (cells.containsKey(key)) {
          cells(cells.get(key)).forEach(cell -> line.add(Optional.of(cell)));
        } else if (columnKeys.size() <= most) {
          line.add(Optional.empty());
        }
      }
      grid.addAll(evenly(line, most));
    }
    grid.removeIf(line -> line.stream().allMatch(Optional::isEmpty));
    return grid;
  }

  private List<Cell> cells(List<Item> panel) {
    List<String> facets = Stream.concat(columns.stream(), rows.stream()).toList();
    Text title = overlay ? naming.describe(panel.get(0), facets) : naming.describe(panel, facets);
    List<Member> members = new ArrayList<>();
    group(panel, series)
        .forEach((key, same) -> members.add(new Member(key, naming.describe(same, series), same)));
    return evenly(members, MOST_SERIES).stream().map(some -> new Cell(title, some)).toList();
  }

  private Map<List<String>, List<Item>> group(List<Item> some, List<String> facets) {
    Map<List<String>, List<Item>> groups = new LinkedHashMap<>();
    some.forEach(
        item ->
            groups.computeIfAbsent(naming.key(item, facets), key -> new ArrayList<>()).add(item));
    return groups;
  }

  /** As few pieces of at most {@code most} as there can be, of about one length. */
  public static <T> List<List<T>> evenly(List<T> all, int most) {
    int pieces = Math.max(1, (all.size() + most - 1) / most);
    return Lists.partition(all, Math.max(1, (all.size() + pieces - 1) / pieces));
  }
}
