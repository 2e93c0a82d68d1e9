package org.quadbench.suite;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.Presentation;
import org.quadbench.report.Presentation.Dash;
import org.quadbench.report.Presentation.Look;
import org.quadbench.report.Presentation.Marker;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;

/**
 * Reads the {@code style} and {@code tex} of a suite's methods, and its {@code tables}. It needs no
 * plugin, so a finished run can be restyled where its plugins are missing.
 */
public final class PresentationReader {
  private static final int MOST_SIZES = 40;
  private static final ImmutableMap<String, String> COLOURS =
      ImmutableMap.<String, String>builder()
          .put("black", "#000000")
          .put("grey", "#808080")
          .put("gray", "#808080")
          .put("red", "#ff0000")
          .put("orange", "#ffa500")
          .put("green", "#008000")
          .put("teal", "#008080")
          .put("blue", "#0000ff")
          .put("navy", "#000080")
          .put("purple", "#800080")
          .put("magenta", "#ff00ff")
          .put("brown", "#a52a2a")
          .buildOrThrow();
  private static final ParameterType<String> COLOUR =
      Types.scalar(
          "a colour such as \"#d55e00\", in quotes, or one of "
              + String.join(", ", COLOURS.keySet()),
          text ->
              Optional.of(text.toLowerCase(Locale.ROOT))
                  .map(
                      name ->
                          Objects.requireNonNull(COLOURS.getOrDefault(name, name))
                              .replaceFirst("^#(.)(.)(.)$", "#$1$1$2$2$3$3"))
                  .filter(code -> code.matches("#[0-9a-f]{6}")),
          code -> code);
  private static final ParameterType<String> TEX =
      Types.scalar(
          "one line of LaTeX of up to 1000 characters, in single quotes, with its braces and $ in pairs and no bare %, # or &",
          text -> Optional.of(text).filter(PresentationReader::isClosed), text -> text);

  private final Map<SeriesName, ? extends Collection<Integer>> planned;
  private final Mistakes mistakes;

  /** One entry of {@code methods}, and its look for no method in particular. */
  private record Entry(Value at, Map<String, Value> fields, Look look) {
    boolean isPlain() {
      return !fields.containsKey("style") && !fields.containsKey("tex");
    }
  }

  /** Takes the sizes of each series; if there are none, only syntax is checked. */
  public PresentationReader(
      Map<SeriesName, ? extends Collection<Integer>> planned, Mistakes mistakes) {
    this.planned = planned;
    this.mistakes = mistakes;
  }

  /** What the suite of a run says. */
  public Presentation read(Value suite) {
    return read(suite, Presentation.PLAIN, false);
  }

  /**
   * What another file says of a finished run. What it leaves out stays as it was.
   *
   * @param strict whether a styled method must be among the series, as it must if none was skipped
   */
  public Presentation read(Value suite, Presentation stored, boolean strict) {
    Map<String, Value> fields = fields(suite);
    List<Entry> entries =
        Optional.ofNullable(fields.get("methods")).map(Mistakes::items).orElse(List.of()).stream()
            .map(this::entry)
            .toList();
    Map<List<String>, Look> looks = new LinkedHashMap<>();
    stored.methods().forEach(look -> looks.put(look.method(), look));
    Map<List<String>, SeriesName> methods = new LinkedHashMap<>();
    planned.keySet().forEach(series -> methods.putIfAbsent(Facets.method(series), series));
    ListMultimap<Entry, List<String>> made =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    Map<Entry, Double> bestFits = new LinkedHashMap<>();
    entries.forEach(
        entry ->
            bestFits.put(
                entry,
                methods.values().stream()
                    .mapToDouble(series -> fit(entry, series))
                    .reduce(Double.NEGATIVE_INFINITY, Math::max)));
    methods.forEach(
        (method, series) ->
            source(series, entries, bestFits).ifPresent(entry -> made.put(entry, method)));
    for (Entry entry : entries) {
      Look look = entry.look;
      made.get(entry)
          .forEach(
              method ->
                  looks.put(
                      method,
                      new Look(method, look.colour(), look.marker(), look.dash(), look.tex())));
      if (strict && !entry.isPlain() && !made.containsKey(entry)) {
        mistakes.add(
            entry.at,
            "method",
            "is not one of the run's, whose labels are: "
                + methods.values().stream()
                    .map(SeriesName::label)
                    .distinct()
                    .collect(Collectors.joining("; ")));
      }
    }
    return new Presentation(
        List.copyOf(looks.values()),
        Optional.ofNullable(fields.get("tables")).map(this::sizes).orElse(stored.tableSizes()));
  }

  /** The keys themselves are checked by {@link SuiteReader}. */
  private static Map<String, Value> fields(Value value) {
    Map<String, Value> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    if (value instanceof Value.Entries mapping) {
      mapping.entries().stream()
          .filter(entry -> !Mistakes.isNull(entry.value()))
          .forEach(entry -> fields.putIfAbsent(entry.key().text(), entry.value()));
    }
    return fields;
  }

  private Entry entry(Value value) {
    Map<String, Value> fields = fields(value);
    Map<String, Value> style =
        fields.containsKey("style")
            ? mistakes.fields(fields.get("style"), "style", "color", "colour", "marker", "dash")
            : new TreeMap<>();
    Function<String, Optional<Value>> part = key -> Optional.ofNullable(style.get(key));
    return new Entry(
        value,
        fields,
        new Look(
            List.of(),
            part.apply("color")
                .or(() -> part.apply("colour"))
                .flatMap(typed -> mistakes.read(typed, "color", COLOUR))
                .orElse(""),
            part.apply("marker")
                .flatMap(typed -> FigureTypes.word(typed, "marker", Marker.class, mistakes))
                .orElse(Marker.AUTO),
            part.apply("dash")
                .flatMap(typed -> FigureTypes.word(typed, "dash", Dash.class, mistakes))
                .orElse(Dash.AUTO),
            Optional.ofNullable(fields.get("tex"))
                .flatMap(typed -> mistakes.read(typed, "tex", TEX))
                .orElse("")));
  }

  /**
   * The entry that made a series: the one that says most about it, and nothing against it. Of two
   * such, it is the one that no other series fits better.
   */
  private static Optional<Entry> source(
      SeriesName series, List<Entry> entries, Map<Entry, Double> bestFits) {
    return entries.stream()
        .filter(entry -> fit(entry, series) > Double.NEGATIVE_INFINITY)
        .max(
            Comparator.<Entry>comparingDouble(entry -> fit(entry, series))
                .thenComparingDouble(entry -> -bestFits.getOrDefault(entry, 0.0)));
  }

  private static double fit(Entry entry, SeriesName series) {
    Value label = entry.fields.get("label");
    if (label != null
        ? !FigureScope.flow(label).equals(series.label())
        : !(series.label().startsWith(series.sampler())
            && series.label().contains(" + " + series.estimator()))) {
      return Double.NEGATIVE_INFINITY;
    }
    double fit = label != null ? 1000 : 0;
    Optional<Value> assumed = Optional.ofNullable(entry.fields.get(Facets.ASSUMES));
    if (assumed.isPresent() != series.parameters().containsKey(Facets.ASSUMES)) {
      fit -= 100;
    } else if (assumed.isPresent()) {
      fit += assumedFit(assumed.get(), Facets.value(series, Facets.ASSUMES));
    }
    for (String kind : List.of(Facets.SAMPLER, Facets.ESTIMATOR)) {
      Value choices = entry.fields.get(kind);
      fit +=
          choices == null
              ? 0
              : Mistakes.items(choices).stream()
                  .mapToDouble(choice -> fit(choice, kind, series))
                  .reduce(Double.NEGATIVE_INFINITY, Math::max);
    }
    return fit;
  }

  private static double assumedFit(Value typed, String kernel) {
    SortedMap<String, String> parameters = new TreeMap<>();
    String name =
        Facets.plugin(
            kernel, (parameter, value) -> parameters.put(Facets.KERNEL + "." + parameter, value));
    SeriesName series = new SeriesName(name, "", "", "", "", "", parameters);
    return Mistakes.items(typed).stream()
        .mapToDouble(choice -> fit(choice, Facets.KERNEL, series))
        .reduce(Double.NEGATIVE_INFINITY, Math::max);
  }

  /** One for each argument that the series has, less ten for each that it seems not to have. */
  private static double fit(Value choice, String kind, SeriesName series) {
    String name = Facets.value(series, kind);
    if (!(choice instanceof Value.Entries mapping)) {
      return FigureScope.flow(choice).equalsIgnoreCase(name) ? 0 : Double.NEGATIVE_INFINITY;
    }
    return mapping.entries().stream()
        .filter(plugin -> plugin.key().text().equalsIgnoreCase(name))
        .mapToDouble(
            plugin ->
                fields(plugin.value()).entrySet().stream()
                    .mapToDouble(
                        argument ->
                            spellings(argument.getValue())
                                    .anyMatch(
                                        typed ->
                                            Facets.same(
                                                typed,
                                                Facets.value(
                                                    series, kind + "." + argument.getKey())))
                                ? 1
                                : -10)
                    .sum())
        .findFirst()
        .orElse(Double.NEGATIVE_INFINITY);
  }

  /** The values that a typed one may stand for, as result files spell them. A list sweeps. */
  private static Stream<String> spellings(Value value) {
    Stream<String> swept = Stream.of();
    if (value instanceof Value.Items list) {
      swept = list.items().stream().flatMap(PresentationReader::spellings);
    } else if (value instanceof Value.Entries mapping && mapping.entries().size() == 1) {
      Value.Entry only = mapping.entries().get(0);
      swept = spellings(only.value()).map(inner -> "{" + only.key().text() + ": " + inner + "}");
    }
    return Stream.concat(Stream.of(FigureScope.flow(value)), swept);
  }

  private List<Integer> sizes(Value tables) {
    Optional<Value> typed =
        Optional.ofNullable(mistakes.fields(tables, "tables", "sizes").get("sizes"));
    if (typed.isEmpty()) {
      return List.of();
    }
    if (Mistakes.items(typed.get()).size() > MOST_SIZES) {
      mistakes.add(typed.get(), "tables.sizes", "may list at most " + MOST_SIZES + " sizes");
      return List.of();
    }
    return new FigureScope(planned, mistakes).sizes(typed.get(), "tables.sizes", Sizes.SIZE);
  }

  /** Whether it would leave a figure's own LaTeX whole. */
  private static boolean isClosed(String tex) {
    String bare = tex.replaceAll("\\\\.", "x");
    int depth = 0;
    for (int i = 0; i < bare.length() && depth >= 0; i++) {
      depth += bare.charAt(i) == '{' ? 1 : bare.charAt(i) == '}' ? -1 : 0;
    }
    return depth == 0
        && tex.length() <= 1000
        && !tex.isBlank()
        && bare.chars().filter(c -> c == '$').count() % 2 == 0
        && bare.chars().noneMatch(c -> "%#&\\".indexOf(c) >= 0 || Character.isISOControl(c));
  }
}
