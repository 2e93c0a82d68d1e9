package org.quadbench.reports.figure.panels;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Notation;
import org.quadbench.reports.naming.Notation.Sequence;
import org.quadbench.reports.naming.Vocabulary;

/**
 * What runs along the x axis of a figure of curves.
 *
 * @param places where one size of a series stands: at one x, which is NaN if it is unknown, or at
 *     all if it is level
 * @param level whether an item's curve is the same at every x
 * @param extent the axis for some values
 */
record Abscissa(
    Text label,
    Function<Item, List<Double>> places,
    Predicate<Item> level,
    BiFunction<List<Double>, Axes, Extent> extent) {
  /** A parameter whose positive values span a wider ratio gets a logarithmic axis. */
  private static final double WIDE = 30;

  static Abscissa of(Report report, Curves spec, List<Item> items, Vocabulary vocabulary) {
    return switch (spec.x()) {
      case Facets.SIZE -> ofRule(Text.formula("number of nodes $N$"), Item::n);
      case Curves.SECONDS -> seconds(report);
      default -> parameter(spec.x(), spec.axes(), items, vocabulary);
    };
  }

  /** A number that a series has at each of its sizes. */
  private static Abscissa ofRule(Text label, ToDoubleFunction<Item> x) {
    return new Abscissa(
        label,
        item -> List.of(x.applyAsDouble(item)),
        item -> false,
        (shown, axes) -> Extent.of(shown, axes != Axes.SEMI_LOG && axes != Axes.LINEAR));
  }

  /** The time for a rule, by the median, which the slow first trials of a run do not move. */
  private static Abscissa seconds(Report report) {
    Map<Item, Double> times = new LinkedHashMap<>();
    for (Curve curve : report.curves()) {
      if (curve.name().metric().equals(Curves.SECONDS)) {
        curve.points().forEach(p -> times.put(Item.rule(curve.name(), p.n()), p.median()));
      }
    }
    return ofRule(
        Text.of("seconds per rule"),
        item -> times.getOrDefault(Item.rule(item.name(), item.n()), Double.NaN));
  }

  /**
   * Values of one form, such as σ^p, stand at their numbers. Those that are not all numbers, that
   * the author has named, or that want a logarithmic axis and include zero, stand at equal steps.
   */
  private static Abscissa parameter(
      String name, Axes axes, List<Item> items, Vocabulary vocabulary) {
    Predicate<Item> level = item -> !item.name().parameters().containsKey(name);
    List<String> given =
        items.stream().filter(level.negate()).map(item -> item.value(name)).distinct().toList();
    Optional<Sequence> sequence = Sequence.common(given);
    ToDoubleFunction<String> number =
        sequence.isPresent() ? sequence.get()::numberOf : Decimal::read;
    double[] sorted = given.stream().mapToDouble(number).sorted().toArray();
    boolean numeric = sorted.length > 0 && Arrays.stream(sorted).allMatch(Double::isFinite);
    List<String> values =
        numeric ? given.stream().sorted(Comparator.comparingDouble(number)).toList() : given;
    double least = Arrays.stream(sorted).filter(x -> x > 0).min().orElse(Double.NaN);
    boolean wide = numeric && sorted[0] >= 0 && sorted[sorted.length - 1] > WIDE * least;
    boolean log = axes == Axes.AUTO ? wide : axes == Axes.LOG_LOG || axes == Axes.LOG_X;
    boolean named = values.stream().anyMatch(value -> vocabulary.alias(name, value).isPresent());
    boolean stepped = !numeric || named || (log && sorted[0] <= 0);
    Function<String, Double> x =
        value -> stepped ? values.indexOf(value) : number.applyAsDouble(value);
    Extent steps = Extent.of(values.stream().map(value -> vocabulary.value(name, value)).toList());
    return new Abscissa(
        sequence.isPresent() && !stepped
            ? sequence.get().variable(name)
            : Text.of(Notation.parameter(name)),
        item -> (level.test(item) ? values : List.of(item.value(name))).stream().map(x).toList(),
        level,
        (shown, unused) -> stepped ? steps : Extent.of(shown, log));
  }
}
