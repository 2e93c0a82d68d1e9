package org.quadbench.reports.figure.panels;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.quadbench.report.Report;
import org.quadbench.reports.figure.style.Style;
import org.quadbench.reports.naming.Item;

/** Hands out the styles of one report, so that a series looks the same in all its figures. */
public final class Styles {
  private final Map<List<String>, Integer> methods = new LinkedHashMap<>();
  private final Map<List<String>, Map<List<String>, Integer>> othersByFacets =
      new LinkedHashMap<>();

  /** The one style that a method's curves have in the first figure where they have only one. */
  private final Map<List<String>, Style> shown = new LinkedHashMap<>();

  public Styles(Report report) {
    report.curves().forEach(curve -> index(new Item(curve.name(), 0)));
  }

  private int index(Item item) {
    return methods.computeIfAbsent(item.method(), method -> methods.size());
  }

  /** The style of an item's method, as a figure of curves shows it. */
  Style shown(Item item) {
    return shown.getOrDefault(item.method(), of(item));
  }

  private Style of(Item item) {
    return Style.ofMethod(index(item));
  }

  /**
   * The style of each member of a figure. A series that stays with one method has that method's,
   * unless the figure has no other method to tell it from.
   */
  Function<Arrangement.Member, Style> of(Arrangement arrangement) {
    Map<List<String>, List<Item>> series = arrangement.series();
    if (series.size() == 1) {
      return member -> of(member.items().get(0));
    }
    boolean several = !oneMethod(series.values().stream().flatMap(List::stream).toList());
    Map<List<String>, Style> styles = new LinkedHashMap<>();
    Map<Integer, Integer> uses = new TreeMap<>();
    series.forEach(
        (key, items) -> {
          if (several && oneMethod(items)) {
            int variant = uses.merge(index(items.get(0)), 1, Integer::sum) - 1;
            if (variant < Style.VARIANTS) {
              styles.put(key, of(items.get(0)).variant(variant));
            }
          }
        });
    boolean mixed = !styles.isEmpty();
    Map<List<String>, Integer> others =
        othersByFacets.computeIfAbsent(arrangement.seriesFacets(), facets -> new LinkedHashMap<>());
    for (List<String> key : series.keySet()) {
      if (!styles.containsKey(key)) {
        Style other = Style.ofOther(others.computeIfAbsent(key, unseen -> others.size()));
        styles.put(key, other.variant(mixed ? 1 : 0));
      }
    }
    remember(series, styles);
    return member -> Objects.requireNonNull(styles.get(member.key()));
  }

  private void remember(Map<List<String>, List<Item>> series, Map<List<String>, Style> styles) {
    SetMultimap<List<String>, Style> ofMethod = LinkedHashMultimap.create();
    styles.forEach(
        (key, style) ->
            series
                .getOrDefault(key, List.of())
                .forEach(item -> ofMethod.put(item.method(), style)));
    ofMethod
        .asMap()
        .forEach(
            (method, own) -> {
              if (own.size() == 1) {
                shown.putIfAbsent(method, own.iterator().next());
              }
            });
  }

  private boolean oneMethod(List<Item> items) {
    return items.stream().map(this::index).distinct().count() == 1;
  }
}
