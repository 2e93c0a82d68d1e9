package org.quadbench.suite;

import static org.quadbench.suite.FigureTypes.word;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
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
import org.quadbench.spi.Value;
import org.quadbench.yaml.Field;
import org.quadbench.yaml.Mistakes;

/** Reads a suite's {@code figures}, and checks them against the series that it plans. */
public final class FigureReader {
  private static final List<String> CURVE_KEYS =
      List.of(
          "series", "statistic", "band", "x", "axes", "fit", "references", "slopes", "relative-to");
  private static final List<String> PAGE_KEYS =
      List.of("width", "height", "font-size", "legend", "title", "xlabel", "ylabel", "names");
  private static final List<String> KEYS =
      Stream.of(
              List.of("name", "kind", "metric", "filter", "n", "rows", "columns"),
              CURVE_KEYS,
              PAGE_KEYS)
          .flatMap(List::stream)
          .toList();
  private static final int MOST_FIGURES = 200;
  private static final int MOST_SLOPES = 4;
  private static final double SLIDE_FONT = 20;

  /** A panel with its labels needs a figure this many font sizes wide. */
  private static final int LEAST_EMS = 16;

  private final Field figure;
  private final FigureScope scope;

  /** The key that uses each facet. */
  private final Map<String, String> uses = new LinkedHashMap<>();

  private FigureReader(Field figure, FigureScope scope) {
    this.figure = figure.withKeys(KEYS);
    this.scope = scope;
  }

  /**
   * The figures of a suite that has the key. They mean nothing if a mistake was recorded.
   *
   * @param planned the sizes of each series, in the suite's order; if empty, only syntax is checked
   */
  public static Optional<List<FigureSpec>> read(
      Value suite, Map<SeriesName, ? extends Collection<Integer>> planned, Mistakes mistakes) {
    Field figures = new Field("suite", suite, mistakes).get("figures").unlessNull();
    List<FigureSpec> specs = new ArrayList<>();
    // Some file systems ignore case.
    Set<String> files = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Field entry : figures.atMost(MOST_FIGURES, "figures").items()) {
      FigureSpec spec = new FigureReader(entry, new FigureScope(planned)).figure(specs.size() + 1);
      boolean separate = spec.page().legend() == Legend.SEPARATE;
      boolean fresh = files.add(spec.name());
      if (!fresh || (separate && !files.add(spec.name() + "-legend"))) {
        String name = spec.name() + (fresh ? "-legend" : "");
        String problem = "another figure is called '" + name + "', in this or another letter case";
        mistakes.add(entry.get("name").value(), "name", problem);
      }
      specs.add(spec);
    }
    return figures.isGiven() ? Optional.of(List.copyOf(specs)) : Optional.empty();
  }

  private FigureSpec figure(int number) {
    String name = figure.get("name").read(FigureTypes.NAME).orElse("figure" + number);
    Content content = word(figure.get("kind"), Content.class).orElse(Content.CURVES);
    boolean nodes = content == Content.NODES;
    if (nodes) {
      CURVE_KEYS.forEach(key -> figure.get(key).refuse("does not apply to a figure of nodes"));
    }
    scope.require(Facets.METRIC, figure.get("metric"));
    scope.filter(figure.get("filter"));
    String x = nodes ? "" : scope.abscissa(figure.get("x"));
    uses.put(x, "x");
    boolean fixedSize = !x.equals(Facets.SIZE) && !x.equals(Curves.SECONDS);
    Split split =
        new Split(
            facets("rows", fixedSize), facets("columns", fixedSize), facets("series", fixedSize));
    if (!nodes) {
      scope.chooseMetric(uses.keySet(), x);
    }
    if (!fixedSize) {
      figure.get("n").refuse("applies only to figures of nodes, or against a parameter");
    }
    List<Integer> sizes = fixedSize ? scope.sizes(figure.get("n"), nodes) : List.of();
    Curves curves = nodes ? Curves.DEFAULT : curves(x);
    return new FigureSpec(name, content, scope.conditions(), sizes, split, curves, page());
  }

  private List<String> facets(String key, boolean fixedSize) {
    List<String> facets = new ArrayList<>();
    for (Field item : figure.get(key).items()) {
      Optional<String> facet = scope.facet(item, fixedSize);
      facet.ifPresent(facets::add);
      facet
          .map(name -> uses.putIfAbsent(name, key))
          .ifPresent(earlier -> item.refuse("'" + facet.get() + "' is already used by " + earlier));
    }
    return List.copyOf(facets);
  }

  private Curves curves(String x) {
    Statistic statistic = word(figure.get("statistic"), Statistic.class).orElse(Statistic.MEAN);
    String relativeTo = scope.divisor(figure.get("relative-to"));
    Band usual =
        statistic == Statistic.MEAN && !relativeTo.isEmpty() ? Band.INTERVAL : Band.QUANTILES;
    Band band =
        word(figure.get("band"), Band.class).orElse(statistic == Statistic.SD ? Band.NONE : usual);
    if (statistic == Statistic.SD && band != Band.NONE) {
      figure.get("band").refuse("the standard deviation has no band");
    } else if (band == Band.INTERVAL && statistic != Statistic.MEAN) {
      figure.get("band").refuse("an interval exists only for the mean; use quantiles or none");
    }
    Fit fit = fit(figure.get("fit"));
    if (!x.equals(Facets.SIZE)) {
      figure.get("fit").refuse("rates are fitted only against n");
    } else if (!relativeTo.isEmpty() && !fit.equals(Fit.NONE)) {
      figure.get("fit").refuse("no rate is fitted to a ratio");
    }
    List<Reference> references = distinct("references", item -> word(item, Reference.class));
    List<Double> slopes = distinct("slopes", item -> item.read(FigureTypes.SLOPE));
    if (slopes.size() > MOST_SLOPES) {
      figure.get("slopes").refuse("may list at most " + MOST_SLOPES + " slopes");
    }
    Axes axes = word(figure.get("axes"), Axes.class).orElse(Axes.AUTO);
    Fit fitted = relativeTo.isEmpty() ? fit : Fit.NONE;
    Curves curves = new Curves(statistic, band, x, axes, fitted, references, slopes, relativeTo);
    if (curves.rival().isPresent()) {
      if (statistic != Statistic.MEAN) {
        figure.get("statistic").refuse("methods are compared by their means");
      } else if (band == Band.QUANTILES) {
        figure.get("band").refuse("a ratio of two means has no quantiles; use interval or none");
      }
      figure.get("references").refuse("do not apply to a figure that is relative to a method");
    }
    return curves;
  }

  private Fit fit(Field window) {
    if (!window.isMapping()) {
      return window.read(FigureTypes.FIT).orElse("").equalsIgnoreCase("none") ? Fit.NONE : Fit.AUTO;
    }
    window.withKeys(List.of("from", "to"));
    int from = window.get("from").read(Sizes.SIZE).orElse(1);
    int to = window.get("to").read(Sizes.SIZE).orElse(Integer.MAX_VALUE);
    if (from >= to) {
      window.refuse("'from' must be below 'to'");
    } else if (!scope.hasTwoSizes(from, to)) {
      window.refuse("no series of this figure has two sizes in this window");
    }
    return new Fit(from, to);
  }

  private Page page() {
    double width = figure.get("width").read(FigureTypes.WIDTH).orElse(Page.DEFAULT.width());
    boolean slide = figure.get("width").value().text().equalsIgnoreCase("slide");
    Field font = figure.get("font-size");
    double fontSize = font.read(FigureTypes.FONT_SIZE).orElse(slide ? SLIDE_FONT : Page.FONT_SIZE);
    if (LEAST_EMS * fontSize > width) {
      int largest = (int) (width / LEAST_EMS);
      font.refuse("leaves no room for a panel; at this width it is at most " + largest);
    }
    return new Page(
        width,
        figure.get("height").read(FigureTypes.HEIGHT).orElse(slide ? width * 9 / 16 : 0),
        word(figure.get("legend"), Legend.class).orElse(Legend.AUTO),
        figure.get("ylabel").read(FigureTypes.LABEL).orElse(""),
        figure.get("xlabel").read(FigureTypes.LABEL).orElse(""),
        figure.get("title").read(FigureTypes.LABEL).orElse(""),
        fontSize,
        scope.aliases(figure.get("names")));
  }

  private <T> List<T> distinct(String key, Function<Field, Optional<T>> reader) {
    Stream<Field> items = figure.get(key).items().stream();
    return items.map(reader).flatMap(Optional::stream).distinct().toList();
  }
}
