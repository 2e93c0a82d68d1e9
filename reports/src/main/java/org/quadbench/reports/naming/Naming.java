package org.quadbench.reports.naming;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.reports.drawing.Text;

/**
 * Tells some items apart by their facets, and says how in as few words as do so.
 *
 * <p>Facets form a tree: a method has a sampler, an estimator and what they assume, a kernel has a
 * measure, and a plugin has parameters. A facet in use stands for itself and for all below it that
 * is not in use as well.
 */
public final class Naming {
  /** In the order in which they are named. */
  private static final List<String> FACETS =
      List.of(
          Facets.MEASURE,
          Facets.KERNEL,
          Facets.TARGET,
          Facets.METHOD,
          Facets.SAMPLER,
          Facets.ESTIMATOR,
          Facets.ASSUMES,
          Facets.METRIC);

  private final List<Item> items;
  private final Vocabulary vocabulary;
  private final Map<String, List<String>> parts = new LinkedHashMap<>();
  private final Map<List<String>, Boolean> variation = new LinkedHashMap<>();

  /** Names the items by the facets in use. */
  public Naming(List<Item> items, List<String> used, Vocabulary vocabulary) {
    this.items = items;
    this.vocabulary = vocabulary;
    Set<String> parameters = new TreeSet<>();
    items.forEach(item -> parameters.addAll(item.name().facets()));
    List<String> all = new ArrayList<>(List.of(Facets.SIZE));
    for (String facet : FACETS) {
      if (Facets.COMMON.contains(facet) || parameters.contains(facet)) {
        all.add(facet);
      }
      parameters.stream().filter(name -> name.startsWith(facet + ".")).forEach(all::add);
    }
    for (String facet : used) {
      parts.put(facet, all.stream().filter(part -> owner(part, used).equals(facet)).toList());
    }
    boolean divided = used.stream().anyMatch(Facets::isPartOfMethod);
    if (used.contains(Facets.METHOD) && divided && !labelsServe(all)) {
      parts.put(Facets.METHOD, withoutLabel(parts(Facets.METHOD)));
    }
  }

  private static String parent(String facet) {
    return switch (facet) {
      case Facets.SAMPLER, Facets.ESTIMATOR, Facets.ASSUMES -> Facets.METHOD;
      case Facets.MEASURE -> Facets.KERNEL;
      default -> facet.substring(0, Math.max(0, facet.lastIndexOf('.')));
    };
  }

  private static String owner(String part, List<String> used) {
    return part.isEmpty() || used.contains(part) ? part : owner(parent(part), used);
  }

  /**
   * A label such as "dpp + okq" would repeat, or contradict, a facet that takes a part of the
   * method. It then serves only if it follows from the rest, or nothing else tells two items apart.
   */
  private boolean labelsServe(List<String> all) {
    List<String> label = List.of(Facets.METHOD);
    return !differ(withoutLabel(parts(Facets.METHOD)), label) || differ(withoutLabel(all), label);
  }

  private static List<String> withoutLabel(List<String> parts) {
    return parts.stream().filter(part -> !part.equals(Facets.METHOD)).toList();
  }

  private List<String> parts(String facet) {
    return parts.getOrDefault(facet, List.of());
  }

  private List<String> parts(List<String> facets) {
    return facets.stream().flatMap(facet -> parts(facet).stream()).toList();
  }

  /** Equal for items that these facets do not tell apart. */
  public List<String> key(Item item, List<String> facets) {
    return item.values(parts(facets));
  }

  /** Whether two items that agree in the facets {@code given} differ in another. */
  public boolean splits(List<String> given, String facet) {
    return differ(parts(given), parts(facet));
  }

  private boolean differ(List<String> same, List<String> other) {
    Map<List<String>, List<String>> seen = new LinkedHashMap<>();
    for (Item item : items) {
      List<String> values = item.values(other);
      if (!seen.computeIfAbsent(item.values(same), key -> values).equals(values)) {
        return true;
      }
    }
    return false;
  }

  /**
   * What the items of one curve are. A method with a label of its own goes by that label, also
   * where the facets take only a part of it, unless the author has named that part.
   */
  public Text describe(List<Item> same, List<String> facets) {
    Item first = same.get(0);
    List<String> partial = facets.stream().filter(Facets::isPartOfMethod).toList();
    if (partial.isEmpty()
        || facets.contains(Facets.METHOD)
        || !vocabulary.hasOwnLabel(first)
        || same.stream().anyMatch(item -> !item.method().equals(first.method()))
        || partial.stream()
            .anyMatch(facet -> vocabulary.alias(facet, first.value(facet)).isPresent())) {
      return describe(first, facets);
    }
    List<String> rest = facets.stream().filter(facet -> !partial.contains(facet)).toList();
    return Text.join(", ", List.of(vocabulary.word(first, Facets.METHOD), describe(first, rest)));
  }

  /** What an item is, in these facets. */
  public Text describe(Item item, List<String> facets) {
    return Text.join(", ", facets.stream().map(facet -> describe(item, facet, false)).toList());
  }

  /** The same, with the names of plugins even where all items have the same. */
  public Text describeFully(Item item, List<String> facets) {
    return Text.join("; ", facets.stream().map(facet -> describe(item, facet, true)).toList());
  }

  private Text describe(Item item, String facet, boolean fully) {
    List<String> own = parts(facet);
    List<Text> words = new ArrayList<>();
    for (String part : own) {
      // A switch that the suite has turned on is always named, after its plugin.
      boolean switched =
          !own.contains(Facets.METHOD)
              && item.value(part).equals("true")
              && Vocabulary.spelled(item.name(), parent(part)).contains(part);
      if (switched && words.isEmpty() && own.contains(parent(part))) {
        words.add(vocabulary.word(item, parent(part)));
      }
      if (switched || named(item, facet, part, fully)) {
        words.add(vocabulary.word(item, part));
      }
    }
    return words.isEmpty() && !own.isEmpty()
        ? vocabulary.word(
            item,
            own.contains(facet) && !item.value(facet).equals(Facets.ABSENT) ? facet : own.get(0))
        : Text.join(", ", words);
  }

  /**
   * A facet is named if it varies, is a parameter or the method, or has a name from the author. A
   * part below it is named if it varies among the items that share what is above it.
   */
  private boolean named(Item item, String facet, String part, boolean fully) {
    boolean labelled = parts(facet).contains(Facets.METHOD);
    boolean parameter = part.contains(".");
    if (part.equals(Facets.KERNEL) && item.value(part).equals(Facets.ABSENT)) {
      return false;
    }
    if (part.equals(facet) || (fully && part.equals(Facets.MEASURE))) {
      return fully
          || labelled
          || parameter
          || varies(item, "", part)
          || vocabulary.alias(part, item.value(part)).isPresent();
    }
    boolean present = Facets.COMMON.contains(part) || item.name().parameters().containsKey(part);
    return present
        && varies(item, labelled ? Facets.METHOD : "", part)
        && (!parameter || varies(item, parent(part), part));
  }

  /** Whether a part differs among the items that share a facet with this one, or among all. */
  private boolean varies(Item item, String shared, String part) {
    String value = item.value(shared);
    Stream<Item> alike = items.stream().filter(other -> other.value(shared).equals(value));
    return variation.computeIfAbsent(
        List.of(shared, value, part),
        key -> alike.anyMatch(other -> !other.value(part).equals(item.value(part))));
  }
}
