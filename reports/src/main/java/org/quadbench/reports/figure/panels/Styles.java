package org.quadbench.reports.figure.panels;

import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.Report;
import org.quadbench.reports.figure.panels.Arrangement.Member;
import org.quadbench.reports.figure.style.Style;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Naming;
import org.quadbench.reports.naming.Vocabulary;

/**
 * Hands out the styles of one report, so that a method looks the same in all its figures.
 *
 * <p>Each method is a family with a colour of its own, by its place in the suite. The exception is
 * a figure such as {@code series: sampler, columns: estimator}, in which one entry of the legend
 * stands for several methods without labels. Those form one family, in every figure.
 */
final class Styles {
  private final Vocabulary vocabulary;
  private final Map<List<String>, Presentation.Look> looks = new LinkedHashMap<>();
  private final Map<List<String>, Style> families = new LinkedHashMap<>();
  private final Map<List<String>, Map<List<String>, Integer>> othersByFacets =
      new LinkedHashMap<>();

  Styles(Report report, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    report.presentation().methods().forEach(look -> looks.put(look.method(), look));
    List<Item> items = report.curves().stream().map(curve -> new Item(curve.name(), 0)).toList();
    Map<List<String>, List<String>> lumped =
        report.figures().stream()
            .map(figure -> lumped(figure, items))
            .filter(keys -> keys.values().stream().distinct().count() < keys.size())
            .findFirst()
            .orElse(new LinkedHashMap<>());
    List<List<String>> methods =
        Stream.concat(looks.keySet().stream(), items.stream().map(Item::method))
            .distinct()
            .toList();
    List<Color> taken =
        looks.values().stream()
            .map(Presentation.Look::colour)
            .filter(code -> !code.isEmpty())
            .distinct()
            .map(Color::decode)
            .toList();
    Map<List<String>, Style> styles = new LinkedHashMap<>();
    for (List<String> method : methods) {
      families.put(
          method,
          styles.computeIfAbsent(
              lumped.getOrDefault(method, method), family -> Style.ofMethod(styles.size(), taken)));
    }
  }

  /** For each method without a label, the entry that stands for it in a figure's legend. */
  private Map<List<String>, List<String>> lumped(FigureSpec figure, List<Item> items) {
    FigureSpec.Split split = figure.split();
    List<String> facets = split.series().stream().filter(Styles::isOfMethod).toList();
    Map<List<String>, List<String>> keys = new LinkedHashMap<>();
    if (!facets.isEmpty() && !Facets.isPartOfMethod(figure.curves().x())) {

      Naming naming =
          new Naming(
              items,
              Stream.of(split.rows(), split.columns(), facets).flatMap(List::stream).toList(),
              vocabulary);
      items.stream()
          .filter(item -> figure.shows(item.name()) && !vocabulary.hasOwnLabel(item))
          .forEach(item -> keys.put(item.method(), naming.key(item, facets)));
    }
    return keys;
  }

  private static boolean isOfMethod(String facet) {
    return facet.equals(Facets.METHOD) || Facets.isPartOfMethod(facet);
  }

  /** The style of an item's method. */
  Style of(Item item) {
    return chosen(family(item), item);
  }

  private Style family(Item item) {
    return Objects.requireNonNull(families.get(item.method()));
  }

  private Style chosen(Style style, Item item) {
    Presentation.Look look = looks.get(item.method());
    return look == null ? style : style.with(look);
  }

  /** The style of each member of a figure: its method's, if methods set the series apart. */
  Function<Member, Style> of(Arrangement arrangement) {
    Map<List<String>, List<Item>> series = arrangement.series();
    List<String> facets = arrangement.seriesFacets();
    boolean byMethod =
        series.size() == 1
            || (facets.stream().anyMatch(Styles::isOfMethod)
                && series.values().stream()
                        .flatMap(List::stream)
                        .map(Item::method)
                        .distinct()
                        .count()
                    > 1);
    Map<List<String>, Integer> others =
        othersByFacets.computeIfAbsent(facets, unseen -> new LinkedHashMap<>());
    Map<Style, List<List<String>>> wearers = new LinkedHashMap<>();
    Map<Item, Style> styles = new LinkedHashMap<>();
    Set<Item> own = new LinkedHashSet<>();
    for (List<Item> items : byMethod ? series.values() : List.<List<Item>>of()) {
      boolean oneFamily =
          items.stream()
                  .filter(item -> !vocabulary.hasOwnLabel(item))
                  .map(this::family)
                  .distinct()
                  .count()
              == 1;
      items.stream()
          .filter(item -> oneFamily || series.size() == 1 || vocabulary.hasOwnLabel(item))
          .forEach(own::add);
    }
    List<Color> taken = own.stream().map(item -> of(item).colour()).distinct().toList();
    series.forEach(
        (key, items) -> {
          Supplier<Style> other =
              () -> Style.ofOther(others.computeIfAbsent(key, unseen -> others.size()), taken);
          for (Item item : items) {
            Style style =
                own.contains(item) ? of(item) : byMethod ? chosen(other.get(), item) : other.get();
            // Series that would look the same take variants in turn.
            List<List<String>> keys = wearers.computeIfAbsent(style, unseen -> new ArrayList<>());
            if (!keys.contains(key)) {
              keys.add(key);
            }
            int variant = keys.indexOf(key);
            styles.put(
                item, variant < Style.VARIANTS ? style.variant(variant) : other.get().variant(1));
          }
        });
    return member -> Objects.requireNonNull(styles.get(member.items().get(0)));
  }
}
