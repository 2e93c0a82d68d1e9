package org.quadbench.reports.naming;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Facets;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Target;

/**
 * Tells some items apart by their facets, and says how in as few words as do so.
 *
 * <p>Facets form a tree: a method has a sampler and an estimator, and a plugin has parameters. A
 * facet in use stands for itself and for all below it that is not in use as well.
 */
public final class Naming {
  private static final int LONGEST_VALUE = 120;

  /** A parameter whose value names itself. */
  private static final String INTEGRAND = Facets.METRIC + "." + Kind.INTEGRAND;

  private static final List<String> SPELLED =
      List.of("alpha", "beta", "gamma", "lambda", "sigma", "tau");
  private static final String GREEK = "αβγλστ";

  private final List<Item> items;
  private final Map<String, List<String>> parts = new LinkedHashMap<>();
  private final Map<List<String>, Boolean> variation = new LinkedHashMap<>();

  /** Names the items by the facets in use. */
  public Naming(List<Item> items, List<String> used) {
    this.items = items;
    Set<String> parameters = new TreeSet<>();
    items.forEach(item -> parameters.addAll(item.name().parameters().keySet()));
    List<String> all = new ArrayList<>(List.of(Facets.SIZE));
    for (String facet : Facets.COMMON) {
      all.add(facet);
      parameters.stream().filter(name -> name.startsWith(facet + ".")).forEach(all::add);
    }
    for (String facet : used) {
      parts.put(facet, all.stream().filter(part -> owner(part, used).equals(facet)).toList());
    }
    boolean divided =
        used.stream()
            .anyMatch(facet -> owner(parent(facet), List.of(Facets.METHOD)).equals(Facets.METHOD));
    if (used.contains(Facets.METHOD) && divided && !labelsServe(all)) {
      parts.put(
          Facets.METHOD,
          parts(Facets.METHOD).stream().filter(part -> !part.equals(Facets.METHOD)).toList());
    }
  }

  private static String parent(String facet) {
    return facet.equals(Facets.SAMPLER) || facet.equals(Facets.ESTIMATOR)
        ? Facets.METHOD
        : facet.substring(0, Math.max(0, facet.lastIndexOf('.')));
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
    List<String> rest =
        parts(Facets.METHOD).stream().filter(part -> !label.contains(part)).toList();
    List<String> others = all.stream().filter(part -> !label.contains(part)).toList();
    return !differ(rest, label) || differ(others, label);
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
    boolean labelled = own.contains(Facets.METHOD);
    List<Text> words = new ArrayList<>();
    for (String part : own) {
      // A part is named if it varies among the items that share what is above it.
      String above = labelled ? Facets.METHOD : part.contains(".") ? parent(part) : "";
      boolean absent = part.contains(".") && !item.name().parameters().containsKey(part);
      boolean named =
          part.equals(facet)
              ? fully || labelled || part.contains(".") || varies(item, "", part)
              : !absent
                  && varies(item, above, part)
                  && (!part.contains(".") || varies(item, parent(part), part));
      if (named) {
        words.add(word(item, part));
      }
    }
    return words.isEmpty() && !own.isEmpty() ? word(item, own.get(0)) : Text.join(", ", words);
  }

  private boolean varies(Item item, String shared, String part) {
    String value = item.value(shared);
    return variation.computeIfAbsent(
        List.of(shared, value, part),
        key ->
            items.stream()
                .anyMatch(
                    other ->
                        other.value(shared).equals(value)
                            && !other.value(part).equals(item.value(part))));
  }

  private static Text word(Item item, String part) {
    String value = item.value(part);
    return switch (part) {
      case Facets.SIZE -> Text.symbol("N").plus(" = " + value);
      case Facets.TARGET -> Text.symbol("g").plus(" = ").plus(target(value));
      case Facets.METRIC -> metric(value);
      default -> part.contains(".") ? argument(part, value) : Text.of(value);
    };
  }

  /** A parameter without its plugin. */
  public static String parameter(String facet) {
    return letter(facet.substring(facet.lastIndexOf('.') + 1));
  }

  private static String letter(String word) {
    int at = SPELLED.indexOf(word);
    return at < 0 ? word : GREEK.substring(at, at + 1);
  }

  /** A metric's name in words: wce2 is wce², and weight-norm is weight norm. */
  public static Text metric(String name) {
    String words = name.replace('-', ' ');
    int last = words.length() - 1;
    return last > 0
            && Character.isDigit(words.charAt(last))
            && Character.isLetter(words.charAt(last - 1))
        ? Text.of(words.substring(0, last)).raised(Text.of(words.substring(last)))
        : Text.of(words);
  }

  /** A parameter's value. */
  public static Text value(String value) {
    double number = Decimal.read(value);
    if (!Double.isNaN(number)) {
      return Numerals.of(number, 15);
    }
    String bare =
        value.startsWith("{") && value.endsWith("}")
            ? value.substring(1, value.length() - 1).replace(": ", " ")
            : letter(value);
    return Text.of(
        bare.codePointCount(0, bare.length()) > LONGEST_VALUE
            ? bare.substring(0, bare.offsetByCodePoints(0, LONGEST_VALUE)) + "…"
            : bare);
  }

  private static Text argument(String part, String value) {
    String name = parameter(part);
    if (part.equals(INTEGRAND) && !value.equals(Facets.ABSENT)) {
      return value(value);
    }
    return switch (value) {
      case "true" -> Text.of(name);
      case "false", Facets.ABSENT -> Text.of("no " + name);
      default -> {
        // "order 2" and "rank 2N" read well, but "γ σ" and "method auto" do not.
        boolean quantity = name.length() > 1 && value.matches("[-\\d.N][-+\\d.eN]*");
        yield Text.of(name + (quantity ? " " : " = ")).plus(value(value));
      }
    };
  }

  private static Text target(String text) {
    return text.equals(Target.ONE.text())
        ? Text.of("1")
        : text.startsWith("e") ? Text.symbol("e").lowered(Text.of(text.substring(1))) : value(text);
  }
}
