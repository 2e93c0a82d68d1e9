package org.quadbench.suite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.FigureSpec.Band;
import org.quadbench.report.FigureSpec.Content;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Fit;
import org.quadbench.report.FigureSpec.Legend;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.FigureSpec.Reference;
import org.quadbench.report.FigureSpec.Split;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;

/** Reads a suite's {@code figures}, and checks them against the series that it plans. */
public final class FigureReader {
  private static final List<String> CURVE_KEYS =
      List.of(
          "series", "statistic", "band", "x", "axes", "fit", "references", "slopes", "relative-to");
  private static final String[] KEYS =
      Stream.of(
              List.of("name", "kind", "metric", "filter", "n", "rows", "columns"),
              CURVE_KEYS,
              List.of(
                  "width", "height", "font-size", "legend", "title", "xlabel", "ylabel", "names"))
          .flatMap(List::stream)
          .toArray(String[]::new);
  private static final int MOST_FIGURES = 200;
  private static final int MOST_SLOPES = 4;

  /** A panel with its labels needs a figure this many font sizes wide. */
  private static final int LEAST_EMS = 16;

  private final Mistakes mistakes;
  private final Map<String, Value> fields;
  private final FigureScope scope;

  private FigureReader(Map<String, Value> fields, FigureScope scope, Mistakes mistakes) {
    this.fields = fields;
    this.scope = scope;
    this.mistakes = mistakes;
  }

  /**
   * The figures, which mean nothing if a mistake was recorded.
   *
   * @param planned the sizes of each series, in the suite's order; if empty, only syntax is checked
   */
  public static List<FigureSpec> read(
      Value figures, Map<SeriesName, ? extends Collection<Integer>> planned, Mistakes mistakes) {
    List<Value> entries = Mistakes.items(figures);
    if (entries.size() > MOST_FIGURES) {
      mistakes.add(figures, "figures", "may list at most " + MOST_FIGURES + " figures");
      return List.of();
    }
    List<FigureSpec> specs = new ArrayList<>();
    // Some file systems ignore case.
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Value entry : entries) {
      Map<String, Value> fields = mistakes.fields(entry, "figures", KEYS);
      FigureSpec spec =
          new FigureReader(fields, new FigureScope(planned, mistakes), mistakes)
              .figure("figure" + (specs.size() + 1));
      List<String> files =
          spec.page().legend() == Legend.SEPARATE
              ? List.of(spec.name(), spec.name() + "-legend")
              : List.of(spec.name());
      for (String name : files) {
        if (!names.add(name)) {
          mistakes.add(
              fields.getOrDefault("name", entry),
              "name",
              "another figure is called '" + name + "', in this or another letter case");
          break;
        }
      }
      specs.add(spec);
    }
    return List.copyOf(specs);
  }

  private FigureSpec figure(String defaultName) {
    String name = read("name", FigureTypes.NAME).orElse(defaultName);
    Content content = word("kind", Content.class).orElse(Content.CURVES);
    boolean nodes = content == Content.NODES;
    if (nodes) {
      CURVE_KEYS.forEach(key -> refuse(key, "does not apply to a figure of nodes"));
    }
    field("metric").ifPresent(value -> scope.require(Facets.METRIC, value, "metric"));
    field("filter").ifPresent(scope::filter);
    String x = nodes ? Facets.SIZE : field("x").flatMap(scope::abscissa).orElse(Facets.SIZE);
    boolean fixedSize = nodes || !(x.equals(Facets.SIZE) || x.equals(Curves.SECONDS));
    Split split = split(fixedSize, nodes ? "" : x);
    if (!nodes) {
      scope.chooseMetric(split, x);
    }
    if (!fixedSize) {
      refuse("n", "applies only to figures of nodes, or against a parameter");
    }
    List<Integer> sizes = fixedSize ? scope.sizes(field("n"), nodes) : List.of();
    return new FigureSpec(
        name,
        content,
        scope.conditions(),
        sizes,
        split,
        nodes ? Curves.DEFAULT : curves(x),
        page());
  }

  private Split split(boolean fixedSize, String x) {
    Map<String, String> uses = new LinkedHashMap<>();
    uses.put(x, "x");
    return new Split(
        facets("rows", fixedSize, uses),
        facets("columns", fixedSize, uses),
        facets("series", fixedSize, uses));
  }

  private List<String> facets(String key, boolean fixedSize, Map<String, String> uses) {
    List<String> facets = new ArrayList<>();
    for (Value item : items(key)) {
      scope
          .facet(item, key, fixedSize ? List.of(Facets.SIZE) : List.of())
          .ifPresent(
              facet -> {
                String earlier = uses.putIfAbsent(facet, key);
                if (earlier != null) {
                  mistakes.add(item, key, "'" + facet + "' is already used by " + earlier);
                }
                facets.add(facet);
              });
    }
    return List.copyOf(facets);
  }

  private Curves curves(String x) {
    Statistic statistic = word("statistic", Statistic.class).orElse(Statistic.MEAN);
    String relativeTo = field("relative-to").flatMap(scope::divisor).orElse("");
    Band usual =
        statistic == Statistic.SD
            ? Band.NONE
            : statistic == Statistic.MEAN && !relativeTo.isEmpty() ? Band.INTERVAL : Band.QUANTILES;
    Band band = word("band", Band.class).orElse(usual);
    if (statistic == Statistic.SD && band != Band.NONE) {
      refuse("band", "the standard deviation has no band");
    } else if (band == Band.INTERVAL && statistic != Statistic.MEAN) {
      refuse("band", "an interval exists only for the mean; use quantiles or none");
    }
    if (!x.equals(Facets.SIZE)) {
      refuse("fit", "rates are fitted only against n");
    } else if (!relativeTo.isEmpty()
        && !field("fit").map(this::fit).equals(Optional.of(Fit.NONE))) {
      refuse("fit", "no rate is fitted to a ratio");
    }
    List<Reference> references =
        items("references").stream()
            .flatMap(
                item -> FigureTypes.word(item, "references", Reference.class, mistakes).stream())
            .distinct()
            .toList();
    List<Double> slopes =
        items("slopes").stream()
            .flatMap(item -> mistakes.read(item, "slopes", FigureTypes.SLOPE).stream())
            .distinct()
            .toList();
    if (slopes.size() > MOST_SLOPES) {
      refuse("slopes", "may list at most " + MOST_SLOPES + " slopes");
    }
    Axes axes = word("axes", Axes.class).orElse(Axes.AUTO);
    Fit fit = relativeTo.isEmpty() ? field("fit").map(this::fit).orElse(Fit.AUTO) : Fit.NONE;
    Curves curves = new Curves(statistic, band, x, axes, fit, references, slopes, relativeTo);
    if (curves.rival().isPresent()) {
      if (statistic != Statistic.MEAN) {
        refuse("statistic", "methods are compared by their means");
      } else if (band == Band.QUANTILES) {
        refuse("band", "a ratio of two means has no quantiles; use interval or none");
      }
      refuse("references", "do not apply to a figure that is relative to a method");
    }
    return curves;
  }

  private Fit fit(Value value) {
    if (!(value instanceof Value.Entries)) {
      return mistakes.read(value, "fit", FigureTypes.FIT).orElse(Fit.AUTO);
    }
    FigureReader ends =
        new FigureReader(mistakes.fields(value, "fit", "from", "to"), scope, mistakes);
    Fit fit =
        new Fit(
            ends.read("from", Sizes.SIZE).orElse(1),
            ends.read("to", Sizes.SIZE).orElse(Integer.MAX_VALUE));
    scope.requireTwoSizes(fit, value);
    return fit;
  }

  private Page page() {
    Page preset = read("width", FigureTypes.WIDTH).orElse(Page.DEFAULT);
    double fontSize = read("font-size", FigureTypes.FONT_SIZE).orElse(preset.fontSize());
    if (LEAST_EMS * fontSize > preset.width()) {
      refuse(
          "font-size",
          "leaves no room for a panel; at this width it is at most "
              + (int) (preset.width() / LEAST_EMS));
    }
    return new Page(
        preset.width(),
        read("height", FigureTypes.HEIGHT).orElse(preset.height()),
        word("legend", Legend.class).orElse(Legend.AUTO),
        read("ylabel", FigureTypes.LABEL).orElse(""),
        read("xlabel", FigureTypes.LABEL).orElse(""),
        read("title", FigureTypes.LABEL).orElse(""),
        fontSize,
        field("names").map(scope::aliases).orElse(List.of()));
  }

  private void refuse(String key, String reason) {
    field(key).ifPresent(value -> mistakes.add(value, key, reason));
  }

  private Optional<Value> field(String key) {
    return Optional.ofNullable(fields.get(key));
  }

  private List<Value> items(String key) {
    return field(key).map(Mistakes::items).orElse(List.of());
  }

  private <T> Optional<T> read(String key, ParameterType<T> type) {
    return field(key).flatMap(value -> mistakes.read(value, key, type));
  }

  private <E extends Enum<E>> Optional<E> word(String key, Class<E> type) {
    return field(key).flatMap(value -> FigureTypes.word(value, key, type, mistakes));
  }
}
