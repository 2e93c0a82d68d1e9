package org.quadbench.reports.figure.panels;

import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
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
    List<Item> items = Item.all(report);
    Map<List<String>, List<String>> lumped =
        report.figures().stream()
            .map(figure -> lumped(figure, items))
            .filter(keys -> keys.values().stream().distinct().count() < keys.size())
            .findFirst()
            .orElse(new LinkedHashMap<>());
    Set<List<String>> methods = new LinkedHashSet<>(looks.keySet());
    items.forEach(item -> methods.add(item.method()));
    List<Color> taken =
        looks.values().stream()
            .map(Presentation.Look::colour)
            .filter(code -> !code.isEmpty())
            .distinct()
            .map(Color::decode)
            .toList();
    Map<List<String>, Style> styles = new LinkedHashMap<>();
    for (List<String> method : methods) {
      List<String> family = lumped.getOrDefault(method, method);
      styles.putIfAbsent(family, Style.ofMethod(styles.size(), taken));
      families.put(method, styles.get(family));
    }
  }

  /** For each method without a label, the entry that stands for it in a figure's legend. */
  private Map<List<String>, List<String>> lumped(FigureSpec figure, List<Item> items) {
    FigureSpec.Split split = figure.split();
    List<String> facets = split.series().stream().filter(Styles::isOfMethod).toList();
    Map<List<String>, List<String>> keys = new LinkedHashMap<>();
    if (!facets.isEmpty() && !Facets.isPartOfMethod(figure.curves().x())) {

      List<String> used =
          Stream.of(split.rows(), split.columns(), facets).flatMap(List::stream).toList();
      Naming naming = new Naming(items, used, vocabulary);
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

  /**
   * The style of each member of a figure: its method's, if methods set the series apart. No two
   * series have the same.
   *
   * @param level whether an item is a constant to compare with, which has no markers
   */
  Function<Member, Style> of(Arrangement arrangement, Predicate<Item> level) {
    Map<List<String>, List<Item>> series = arrangement.series();
    List<String> facets = arrangement.seriesFacets();
    Stream<List<String>> methods = series.values().stream().flatMap(List::stream).map(Item::method);
    boolean lone = series.size() == 1;
    boolean byMethod =
        lone || (facets.stream().anyMatch(Styles::isOfMethod) && methods.distinct().count() > 1);
    // The items that keep their method's style: those with a label, and those of a series that is
    // one family.
    Set<Item> own = new LinkedHashSet<>();
    for (List<Item> items : byMethod ? series.values() : List.<List<Item>>of()) {
      Stream<Item> unlabelled = items.stream().filter(item -> !vocabulary.hasOwnLabel(item));
      boolean oneFamily = lone || unlabelled.map(this::family).distinct().count() == 1;
      items.stream().filter(item -> oneFamily || vocabulary.hasOwnLabel(item)).forEach(own::add);
    }
    List<Color> taken = own.stream().map(item -> of(item).colour()).distinct().toList();
    Map<List<String>, Integer> others =
        othersByFacets.computeIfAbsent(facets, unseen -> new LinkedHashMap<>());
    Map<Style, List<String>> wearers = new LinkedHashMap<>();
    Map<Item, Style> styles = new LinkedHashMap<>();
    for (Map.Entry<List<String>, List<Item>> one : series.entrySet()) {
      List<String> key = one.getKey();
      for (Item item : one.getValue()) {
        Style style =
            own.contains(item)
                ? family(item)
                : Style.ofOther(others.computeIfAbsent(key, unseen -> others.size()), taken);
        style = byMethod ? chosen(style, item) : style;
        style = level.test(item) ? style.withoutMarkers() : style;
        Stream<Style> choices = style.alternatives(series.size(), taken);
        styles.put(
            item,
            choices
                .filter(choice -> wearers.computeIfAbsent(choice, free -> key).equals(key))
                .findFirst()
                .orElse(style));
      }
    }
    return member -> Objects.requireNonNull(styles.get(member.items().get(0)));
  }
}
