package org.quadbench.reports.figure.panels;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Split;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Panel.Place;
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
  record Member(Text name, List<Item> items) {}

  /** The members of one panel. */
  record Cell(Place place, Text title, List<Member> members) {
    /** An item of each member. */
    Stream<Item> firstItems() {
      return members.stream().map(member -> member.items().get(0));
    }
  }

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

  /**
   * The panels in reading order, at most {@code most} in a row.
   *
   * @param maker makes those of the cells in one row that show the same kind of values
   */
  List<Panel> panels(int most, Function<List<Cell>, List<Panel>> maker) {
    List<Panel> panels = new ArrayList<>();
    int row = 0;
    for (List<List<Member>> line : grid(most)) {
      ListMultimap<Object, Cell> kinds = LinkedListMultimap.create();
      for (int column = 0; column < line.size(); column++) {
        if (!line.get(column).isEmpty()) {
          Cell cell = new Cell(new Place(row, column), title(line.get(column)), line.get(column));
          kinds.put(cell.firstItems().map(Item::kind).distinct().toList(), cell);
        }
      }
      kinds.keySet().stream()
          .flatMap(kind -> maker.apply(List.copyOf(kinds.get(kind))).stream())
          .sorted(Comparator.comparingInt(panel -> panel.place().column()))
          .forEach(panels::add);
      row++;
    }
    return panels;
  }

  /** The members of each cell, row by row. A cell without any keeps the columns aligned. */
  private List<List<List<Member>>> grid(int most) {
    Set<List<String>> keys = group(items, columns).keySet();
    List<List<List<Member>>> grid = new ArrayList<>();
    for (List<Item> row : group(items, rows).values()) {
      Map<List<String>, List<Item>> cells = group(row, columns);
      List<List<Member>> line = new ArrayList<>();
      for (List<String> key : keys) {
        if (cells.containsKey(key)) {
          line.addAll(evenly(members(cells.get(key)), MOST_SERIES));
        } else if (keys.size() <= most) {
          line.add(List.of());
        }
      }
      grid.addAll(evenly(line, most));
    }
    return grid;
  }

  private List<Member> members(List<Item> cell) {
    return group(cell, series).values().stream()
        .map(same -> new Member(naming.describe(same, series), same))
        .toList();
  }

  private Text title(List<Member> cell) {
    List<String> facets = Stream.concat(columns.stream(), rows.stream()).toList();
    List<Item> first = cell.get(0).items();
    return overlay ? naming.describe(first.get(0), facets) : naming.describe(first, facets);
  }

  private Map<List<String>, List<Item>> group(List<Item> some, List<String> facets) {
    return Multimaps.asMap(Multimaps.index(some, item -> naming.key(item, facets)));
  }

  /** As few pieces of at most {@code most} as there can be, of about one length. */
  public static <T> List<List<T>> evenly(List<T> all, int most) {
    int pieces = Math.max(1, (all.size() + most - 1) / most);
    return Lists.partition(all, Math.max(1, (all.size() + pieces - 1) / pieces));
  }
}
