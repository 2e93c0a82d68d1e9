package org.quadbench.suite;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Alias;
import org.quadbench.report.FigureSpec.Condition;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Field;

/**
 * The planned series that one figure shows, narrowed as its conditions are read. If none are
 * planned, any name passes.
 */
final class FigureScope {
  private static final int MOST_NODES = 10_000;
  private static final double LEGIBLE_NODES = 32;

  private final Set<SeriesName> planned;
  private final Set<String> parameters = new TreeSet<>();
  private final List<Condition> conditions = new ArrayList<>();

  /** The sizes of each series that passes the conditions. */
  private final Map<SeriesName, Collection<Integer>> shown;

  FigureScope(Map<SeriesName, ? extends Collection<Integer>> planned) {
    this.planned = planned.keySet();
    shown = new LinkedHashMap<>(planned);
    this.planned.forEach(series -> parameters.addAll(series.facets()));
  }

  List<Condition> conditions() {
    return List.copyOf(conditions);
  }

  /** A facet that every series has, a parameter, or perhaps the size. */
  Optional<String> facet(Field typed, boolean orSize) {
    Stream<String> size = orSize ? Stream.of(Facets.SIZE) : Stream.of();
    return parameterOr(Stream.concat(Facets.COMMON.stream(), size).toList(), typed);
  }

  /** What runs along the x axis. */
  String abscissa(Field typed) {
    String x = parameterOr(List.of(Facets.SIZE, Curves.SECONDS), typed).orElse(Facets.SIZE);
    if (planned.isEmpty() || x.equals(Facets.SIZE)) {
      return x;
    }
    if (x.equals(Curves.SECONDS)) {
      if (!values(planned, Facets.METRIC).contains(Curves.SECONDS)) {
        typed.refuse("needs 'seconds' among the suite's metrics");
      }
    } else if (shown.keySet().stream().noneMatch(series -> series.parameters().containsKey(x))) {
      typed.refuse("no series of this figure has the parameter '" + x + "'");
    }
    return x;
  }

  /** A parameter may go by its last part alone, such as order, where that is unambiguous. */
  private Optional<String> parameterOr(List<String> words, Field typed) {
    String text = typed.value().text();
    if (words.stream().noneMatch(text::equalsIgnoreCase)) {
      String ending = "." + text.toLowerCase(Locale.ROOT);
      List<String> meant = parameters.stream().filter(name -> name.endsWith(ending)).toList();
      if (meant.size() == 1) {
        return Optional.of(meant.get(0));
      }
      // A kernel's dimension is its measure's.
      if (!parameters.contains(text) && parameters.contains(Facets.ofMeasure(text))) {
        return Optional.of(Facets.ofMeasure(text));
      }
    }
    return oneOf(Stream.concat(words.stream(), parameters.stream()), typed);
  }

  private Optional<String> oneOf(Stream<String> known, Field typed) {
    Stream<String> itself = planned.isEmpty() ? Stream.of(typed.value().text()) : Stream.of();
    return typed.oneOf(Stream.concat(known, itself).toList());
  }

  /** What the values are divided by: a curve from theory, a method, or nothing. */
  String divisor(Field typed) {
    Stream<String> references = Stream.of(FigureSpec.Reference.values()).map(FigureSpec::word);
    String name =
        oneOf(Stream.concat(references, values(planned, Facets.METHOD).stream()), typed).orElse("");
    if (values(shown.keySet(), Facets.METHOD).equals(List.of(name))) {
      typed.refuse("the figure has no other method to compare with it");
    }
    return name;
  }

  /** Reads {value: text}, where the value is of any facet, and {facet: {value: text}}. */
  List<Alias> aliases(Field names) {
    if (!names.isMapping()) {
      names.refuse("must be a mapping, such as {okq: OKQ, order: {2: smooth}}");
    }
    List<String> all = Stream.concat(Facets.COMMON.stream(), parameters.stream()).toList();
    List<Alias> aliases = new ArrayList<>();
    for (Value.Entry entry : names.value().entries()) {
      if (entry.value() instanceof Value.Entries inner) {
        for (String facet : facet(names.part(entry.key()), false).stream().toList()) {
          // An alias for one facet comes first, and so prevails.
          inner.entries().forEach(one -> aliases.addAll(0, aliases(names, one, List.of(facet))));
        }
      } else {
        aliases.addAll(aliases(names, entry, all));
      }
    }
    return List.copyOf(aliases);
  }

  /** One for each of the facets that has the entry's value. */
  private List<Alias> aliases(Field names, Value.Entry entry, List<String> facets) {
    String text = names.part(entry.value()).read(FigureTypes.LABEL).orElse("");
    List<String> known =
        facets.stream().flatMap(facet -> values(planned, facet).stream()).distinct().toList();
    Optional<String> value = value(names.part(entry.key()), known);
    return facets.stream()
        .filter(facet -> value.isPresent() && values(planned, facet).contains(value.get()))
        .map(facet -> new Alias(facet, value.get(), text))
        .toList();
  }

  /** The known value that was typed, however a number was spelled. */
  private Optional<String> value(Field typed, List<String> known) {
    Value text = new Value.Text(typed.value().text(), typed.value().line());
    return known.stream()
        .filter(candidate -> Facets.same(candidate, text.text()))
        .findFirst()
        .or(() -> oneOf(known.stream(), typed.part(text)));
  }

  /** Reads a mapping from facets to the values that they may have. */
  void filter(Field filter) {
    if (!filter.isMapping()) {
      filter.refuse("must be a mapping, such as {target: e1, kernel.order: 2}");
    }
    Set<String> seen = new TreeSet<>();
    for (Value.Entry entry : filter.value().entries()) {
      Optional<String> facet = facet(filter.part(entry.key()), false);
      if (facet.isPresent() && seen.add(facet.get())) {
        require(facet.get(), filter.part(entry.value()).as("filter." + facet.get()));
      } else if (facet.isPresent()) {
        filter.part(entry.key()).refuse("'" + facet.get() + "' is repeated");
      }
    }
  }

  /** Keeps the series whose facet has one of the values, or is the plugin with these parameters. */
  void require(String facet, Field typed) {
    List<Value.Entry> plugin = typed.value().entries();
    if ((Facets.COMMON.contains(facet) || facet.equals(Facets.MEASURE))
        && plugin.size() == 1
        && plugin.get(0).value() instanceof Value.Entries arguments) {
      require(facet, typed.part(plugin.get(0).key()));
      for (Value.Entry argument : arguments.entries()) {
        Value parameter =
            new Value.Text(facet + "." + argument.key().text(), argument.key().line());
        parameterOr(List.of(), typed.part(parameter))
            .ifPresent(known -> require(known, typed.part(argument.value())));
      }
    } else if (typed.isGiven()) {
      List<String> known = values(planned, facet);
      List<String> values =
          typed.items().stream().flatMap(item -> value(item, known).stream()).toList();
      if (values.size() == typed.items().size() && !narrow(new Condition(facet, values))) {
        typed.refuse("leaves the figure without a series");
      }
    }
  }

  /**
   * A figure that does not mention metrics shows the first that has the parameters it uses and is
   * not its x.
   */
  void chooseMetric(Set<String> used, String x) {
    if (used.contains(Facets.METRIC)
        || conditions.stream().anyMatch(condition -> condition.facet().equals(Facets.METRIC))) {
      return;
    }
    List<String> needed =
        used.stream().filter(name -> name.startsWith(Facets.METRIC + ".")).toList();
    shown.keySet().stream()
        .filter(series -> series.parameters().keySet().containsAll(needed))
        .map(SeriesName::metric)
        .filter(metric -> !metric.equals(x))
        .findFirst()
        .ifPresent(metric -> narrow(new Condition(Facets.METRIC, List.of(metric))));
  }

  /** A figure's sizes as typed, or else as few as give every series one. */
  List<Integer> sizes(Field typed, boolean nodes) {
    ParameterType<Integer> type = nodes ? Types.integer(1, MOST_NODES) : Sizes.SIZE;
    return typed.isGiven() ? sizes(typed, type, "no series of this figure") : cover(nodes);
  }

  /** The sizes typed, each of which some series must have. */
  List<Integer> sizes(Field typed, ParameterType<Integer> type, String noSeries) {
    Set<Integer> sizes = new TreeSet<>();
    for (Field item : typed.someItems()) {
      for (int n : item.read(type).stream().toList()) {
        sizes.add(n);
        int nearest =
            shown.values().stream()
                .flatMap(Collection::stream)
                .min(Comparator.comparingInt(size -> Math.abs(size - n)))
                .orElse(n);
        if (nearest != n) {
          item.refuse(noSeries + " has N = " + n + "; the nearest is " + nearest);
        }
      }
    }
    return List.copyOf(sizes);
  }

  /**
   * Takes the size that most series share, again and again: for nodes a legible one, else the
   * largest.
   */
  private List<Integer> cover(boolean nodes) {
    ToDoubleFunction<Integer> merit = n -> nodes ? -Math.abs(StrictMath.log(n / LEGIBLE_NODES)) : n;
    Set<Integer> sizes = new TreeSet<>();
    List<Collection<Integer>> left = new ArrayList<>(shown.values());
    left.removeIf(Collection::isEmpty);
    while (!left.isEmpty()) {
      Multiset<Integer> counts = TreeMultiset.create(Iterables.concat(left));
      int best =
          Collections.max(
              counts.elementSet(),
              Comparator.<Integer>comparingInt(counts::count).thenComparingDouble(merit));
      sizes.add(best);
      left.removeIf(own -> own.contains(best));
    }
    return List.copyOf(sizes);
  }

  boolean hasTwoSizes(int from, int to) {
    return planned.isEmpty()
        || shown.values().stream()
            .anyMatch(sizes -> sizes.stream().filter(n -> n >= from && n <= to).count() >= 2);
  }

  /** Adds the condition, unless it would leave no series. */
  private boolean narrow(Condition condition) {
    if (!planned.isEmpty() && shown.keySet().stream().noneMatch(condition::holds)) {
      return false;
    }
    shown.keySet().removeIf(series -> !condition.holds(series));
    conditions.add(condition);
    return true;
  }

  private static List<String> values(Set<SeriesName> series, String facet) {
    return series.stream().map(one -> Facets.value(one, facet)).distinct().toList();
  }
}
