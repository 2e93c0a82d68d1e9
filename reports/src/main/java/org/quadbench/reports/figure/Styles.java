package org.quadbench.reports.figure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.quadbench.report.Report;
import org.quadbench.reports.naming.Item;

/** Hands out the styles of one report, so that a series looks the same in all its figures. */
final class Styles {
  private final Map<List<String>, Integer> methods = new LinkedHashMap<>();
  private final Map<List<String>, Integer> others = new LinkedHashMap<>();

  Styles(Report report) {
    report.curves().forEach(curve -> index(new Item(curve.name(), 0)));
  }

  private int index(Item item) {
    return methods.computeIfAbsent(item.method(), method -> methods.size());
  }

  /** The style of an item's method. */
  Style of(Item item) {
    return Style.ofMethod(index(item));
  }

  /**
   * The style of each member of a figure: that of its method if every series stays with one method,
   * unless they all have the same.
   */
  Function<Arrangement.Member, Style> of(Arrangement arrangement, boolean alongParameter) {
    Map<List<String>, List<Item>> series = arrangement.series();
    if (series.size() == 1) {
      return member -> of(member.items().get(0));
    }
    Map<List<String>, Style> styles = new LinkedHashMap<>();
    Map<Integer, Integer> uses = new TreeMap<>();
    boolean byMethod = true;
    for (Map.Entry<List<String>, List<Item>> one : series.entrySet()) {
      int method = index(one.getValue().get(0));
      int variant = uses.merge(method, 1, Integer::sum) - 1;
      byMethod &= variant < Style.VARIANTS;
      byMethod &= alongParameter || one.getValue().stream().allMatch(item -> index(item) == method);
      styles.put(one.getKey(), Style.ofMethod(method).variant(variant));
    }
    if (!byMethod || uses.size() == 1) {
      styles.replaceAll(
          (key, style) -> Style.ofOther(others.computeIfAbsent(key, unseen -> others.size())));
    }
    return member -> Objects.requireNonNull(styles.get(member.key()));
  }
}
