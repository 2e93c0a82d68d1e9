package org.quadbench.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Condition;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Fit;
import org.quadbench.report.FigureSpec.Split;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;

/** The planned series that one figure shows, narrowed as its conditions are read. */
final class FigureScope {
  private static final int MOST_NODES = 10_000;
  private static final double LEGIBLE_NODES = 32;

  private final Map<SeriesName, ? extends Collection<Integer>> planned;
  private final Mistakes mistakes;
  private final Set<String> parameters = new TreeSet<>();
  private final List<Condition> conditions = new ArrayList<>();
  private List<SeriesName> shown;

  FigureScope(Map<SeriesName, ? extends Collection<Integer>> planned, Mistakes mistakes) {
    this.planned = planned;
    this.mistakes = mistakes;
    shown = List.copyOf(planned.keySet());
    shown.forEach(series -> parameters.addAll(series.facets()));
  }

  List<Condition> conditions() {
    return List.copyOf(conditions);
  }

  /** A facet that every series has, a parameter, or one of {@code more}. */
  Optional<String> facet(Value value, String key, List<String> more) {
    return name(value, key, Stream.concat(Facets.COMMON.stream(), more.stream()).toList());
  }

  /** What may run along the x axis. */
  Optional<String> abscissa(Value value) {
    Optional<String> x = name(value, "x", List.of(Facets.SIZE, Curves.SECONDS));
    if (planned.isEmpty() || x.isEmpty() || x.get().equals(Facets.SIZE)) {
      return x;
    }
    if (x.get().equals(Curves.SECONDS)) {
      if (!values(planned.keySet(), Facets.METRIC).contains(Curves.SECONDS)) {
        mistakes.add(value, "x", "needs 'seconds' among the suite's metrics");
      }
    } else if (shown.stream().noneMatch(series -> series.parameters().containsKey(x.get()))) {
      mistakes.add(value, "x", "no series of this figure has the parameter '" + x.get() + "'");
    }
    return x;
  }

  /** A parameter may go by its last part alone, such as order, where that is unambiguous. */
  private Optional<String> name(Value value, String key, List<String> words) {
    if (value instanceof Value.Text typed
        && words.stream().noneMatch(typed.text()::equalsIgnoreCase)) {
      if (planned.isEmpty()) {
        return Optional.of(typed.text());
      }
      String ending = "." + typed.text().toLowerCase(Locale.ROOT);
      List<String> meant = parameters.stream().filter(name -> name.endsWith(ending)).toList();
      if (meant.size() == 1) {
        return Optional.of(meant.get(0));
      }
      // A kernel's dimension is its measure's.
      String measures = Facets.ofMeasure(typed.text());
      if (!parameters.contains(typed.text()) && parameters.contains(measures)) {
        return Optional.of(measures);
      }
    }
    return mistakes.name(value, key, Stream.concat(words.stream(), parameters.stream()).toList());
  }

  /** What the values may be divided by: a curve from theory, or a method. */
  Optional<String> divisor(Value value) {
    List<String> known =
        new ArrayList<>(
            Arrays.stream(FigureSpec.Reference.values()).map(FigureSpec::word).toList());
    known.addAll(values(planned.keySet(), Facets.METHOD));
    if (planned.isEmpty() && value instanceof Value.Text typed) {
      known.add(typed.text());
    }
    Optional<String> name = mistakes.name(value, "relative-to", known);
    if (!planned.isEmpty()
        && name.map(List::of).equals(Optional.of(values(shown, Facets.METHOD)))) {
      mistakes.add(value, "relative-to", "the figure has no other method to compare with it");
    }
    return name;
  }

  /** Reads {value: text}, where the value is of any facet, and {facet: {value: text}}. */
  List<FigureSpec.Alias> aliases(Value names) {
    if (!(names instanceof Value.Entries mapping)) {
      mistakes.add(names, "names", "must be a mapping, such as {dpp: DPP, order: {2: smooth}}");
      return List.of();
    }
    List<FigureSpec.Alias> aliases = new ArrayList<>();
    for (Value.Entry entry : mapping.entries()) {
      if (entry.value() instanceof Value.Entries inner) {
        // An alias for one facet comes first, and so prevails.
        facet(entry.key(), "names", List.of())
            .ifPresent(
                facet ->
                    inner.entries().forEach(one -> aliases.addAll(0, alias(one, List.of(facet)))));
      } else {
        aliases.addAll(
            alias(entry, Stream.concat(Facets.COMMON.stream(), parameters.stream()).toList()));
      }
    }
    return List.copyOf(aliases);
  }

  private List<FigureSpec.Alias> alias(Value.Entry entry, List<String> facets) {
    String text = mistakes.read(entry.value(), "names", FigureTypes.LABEL).orElse("");
    List<String> known =
        facets.stream()
            .flatMap(facet -> values(planned.keySet(), facet).stream())
            .distinct()
            .toList();
    if (planned.isEmpty()) {
      return List.of();
    }
    return known(entry.key(), "names", known).stream()
        .flatMap(
            value ->
                facets.stream()
                    .filter(facet -> values(planned.keySet(), facet).contains(value))
                    .map(facet -> new FigureSpec.Alias(facet, value, text)))
        .toList();
  }

  /** The known value that was typed, however a number was spelled. */
  private Optional<String> known(Value typed, String key, List<String> known) {
    String text = flow(typed);
    return known.stream()
        .filter(candidate -> Facets.same(candidate, text))
        .findFirst()
        .or(
            () ->
                planned.isEmpty()
                    ? Optional.of(text)
                    : mistakes.name(new Value.Text(text, typed.line()), key, known));
  }

  /** Reads a mapping from facets to the values that they may have. */
  void filter(Value filter) {
    if (!(filter instanceof Value.Entries mapping)) {
      mistakes.add(filter, "filter", "must be a mapping, such as {target: e1, kernel.order: 2}");
      return;
    }
    Set<String> seen = new TreeSet<>();
    for (Value.Entry entry : mapping.entries()) {
      facet(entry.key(), "filter", List.of())
          .ifPresent(
              facet -> {
                if (seen.add(facet)) {
                  require(facet, entry.value(), "filter." + facet);
                } else {
                  mistakes.add(entry.key(), "filter", "'" + facet + "' is repeated");
                }
              });
    }
  }

  /** Keeps the series whose facet has one of the values, or is the plugin with these parameters. */
  void require(String facet, Value value, String key) {
    if ((Facets.COMMON.contains(facet) || facet.equals(Facets.MEASURE))
        && value instanceof Value.Entries plugin
        && plugin.entries().size() == 1
        && plugin.entries().get(0).value() instanceof Value.Entries arguments) {
      require(facet, plugin.entries().get(0).key(), key);
      for (Value.Entry argument : arguments.entries()) {
        String parameter = facet + "." + argument.key().text();
        name(new Value.Text(parameter, argument.key().line()), key, List.of())
            .ifPresent(known -> require(known, argument.value(), key));
      }
      return;
    }
    List<Value> items = Mistakes.items(value);
    List<String> known = values(planned.keySet(), facet);
    List<String> values = items.stream().flatMap(item -> known(item, key, known).stream()).toList();
    if (values.size() == items.size() && !narrow(new Condition(facet, List.copyOf(values)))) {
      mistakes.add(value, key, "leaves the figure without a series");
    }
  }

  /**
   * A figure that does not mention metrics shows the first that has the parameters it uses and is
   * not its x.
   */
  void chooseMetric(Split split, String x) {
    boolean mentioned =
        Stream.of(split.rows(), split.columns(), split.series())
                .anyMatch(facets -> facets.contains(Facets.METRIC))
            || conditions.stream().anyMatch(condition -> condition.facet().equals(Facets.METRIC));
    if (!mentioned) {
      List<String> needed =
          Stream.of(split.rows(), split.columns(), split.series(), List.of(x))
              .flatMap(List::stream)
              .filter(facet -> facet.startsWith(Facets.METRIC + "."))
              .toList();
      shown.stream()
          .filter(series -> series.parameters().keySet().containsAll(needed))
          .map(SeriesName::metric)
          .filter(metric -> !metric.equals(x))
          .findFirst()
          .ifPresent(metric -> narrow(new Condition(Facets.METRIC, List.of(metric))));
    }
  }

  /** The sizes typed, or else as few as give every series one. */
  List<Integer> sizes(Optional<Value> typed, boolean nodes) {
    return typed
        .map(value -> sizes(value, "n", nodes ? Types.integer(1, MOST_NODES) : Sizes.SIZE))
        .orElseGet(() -> cover(nodes));
  }

  /** The sizes typed, each of which some series must have. */
  List<Integer> sizes(Value typed, String key, ParameterType<Integer> type) {
    List<Value> items = Mistakes.items(typed);
    if (items.isEmpty()) {
      mistakes.add(typed, key, "must not be an empty list");
    }
    Set<Integer> sizes = new TreeSet<>();
    for (Value item : items) {
      mistakes
          .read(item, key, type)
          .ifPresent(
              n -> {
                sizes.add(n);
                shown.stream()
                    .flatMap(series -> sizesOf(series).stream())
                    .min(Comparator.comparingInt(size -> Math.abs(size - n)))
                    .filter(nearest -> !nearest.equals(n))
                    .ifPresent(
                        nearest ->
                            mistakes.add(
                                item,
                                key,
                                "no series "
                                    + (key.equals("n") ? "of this figure " : "")
                                    + "has N = "
                                    + n
                                    + "; the nearest is "
                                    + nearest));
              });
    }
    return List.copyOf(sizes);
  }

  /**
   * Takes the size that most series share, again and again: for nodes a legible one, else the
   * largest.
   */
  private List<Integer> cover(boolean nodes) {
    Set<Integer> sizes = new TreeSet<>();
    List<SeriesName> left = new ArrayList<>(shown);
    left.removeIf(series -> sizesOf(series).isEmpty());
    while (!left.isEmpty()) {
      Map<Integer, Integer> counts = new TreeMap<>();
      left.forEach(series -> sizesOf(series).forEach(n -> counts.merge(n, 1, Integer::sum)));
      int best =
          Collections.max(
                  counts.entrySet(),
                  Map.Entry.<Integer, Integer>comparingByValue()
                      .thenComparingDouble(
                          size ->
                              nodes
                                  ? -Math.abs(StrictMath.log(size.getKey() / LEGIBLE_NODES))
                                  : size.getKey()))
              .getKey();
      sizes.add(best);
      left.removeIf(series -> sizesOf(series).contains(best));
    }
    return List.copyOf(sizes);
  }

  void requireTwoSizes(Fit fit, Value at) {
    if (fit.from() >= fit.to()) {
      mistakes.add(at, "fit", "'from' must be below 'to'");
    } else if (!planned.isEmpty()
        && shown.stream()
            .allMatch(
                series ->
                    sizesOf(series).stream().filter(n -> n >= fit.from() && n <= fit.to()).count()
                        < 2)) {
      mistakes.add(at, "fit", "no series of this figure has two sizes in this window");
    }
  }

  /** Adds the condition, unless it would leave no series. */
  private boolean narrow(Condition condition) {
    List<SeriesName> left = shown.stream().filter(condition::holds).toList();
    if (left.isEmpty() && !planned.isEmpty()) {
      return false;
    }
    shown = left;
    conditions.add(condition);
    return true;
  }

  private Collection<Integer> sizesOf(SeriesName series) {
    return Objects.requireNonNull(planned.get(series));
  }

  private static List<String> values(Collection<SeriesName> series, String facet) {
    return series.stream().map(one -> Facets.value(one, facet)).distinct().toList();
  }

  /** The value as result files spell it. */
  static String flow(Value value) {
    if (value instanceof Value.Items list) {
      return list.items().stream()
          .map(FigureScope::flow)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    if (value instanceof Value.Entries mapping) {
      return mapping.entries().stream()
          .map(entry -> entry.key().text() + ": " + flow(entry.value()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return ((Value.Text) value).text();
  }
}
