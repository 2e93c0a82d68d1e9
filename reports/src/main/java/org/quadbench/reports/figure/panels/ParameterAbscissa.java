package org.quadbench.reports.figure.panels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Trace.Stop;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Notation;
import org.quadbench.reports.naming.Vocabulary;

/**
 * A parameter along x. Values that are not all numbers, or that want a logarithmic axis and include
 * zero, stand at equal steps.
 */
final class ParameterAbscissa implements Abscissa {
  /** Positive values that span a wider ratio get a logarithmic axis. */
  private static final double WIDE = 30;

  private final String parameter;
  private final Function<SeriesName, Curve> curves;
  private final List<String> values;
  private final Vocabulary vocabulary;

  /** The form that all values have, such as σ^p, whose number then runs along x. */
  private final Optional<Notation.Sequence> sequence;

  private final boolean log;
  private final boolean stepped;

  ParameterAbscissa(
      String parameter,
      Axes axes,
      List<Item> items,
      Function<SeriesName, Curve> curves,
      Vocabulary vocabulary) {
    this.parameter = parameter;
    this.vocabulary = vocabulary;
    this.curves = curves;
    values =
        items.stream()
            .filter(item -> !level(item))
            .map(item -> item.value(parameter))
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    sequence =
        values.stream()
            .flatMap(value -> Notation.Sequence.of(value).stream())
            .findFirst()
            .filter(form -> values.stream().mapToDouble(form::numberOf).allMatch(Double::isFinite));
    double[] numbers = values.stream().mapToDouble(this::number).sorted().toArray();
    boolean numeric = numbers.length > 0 && Arrays.stream(numbers).allMatch(Double::isFinite);
    if (numeric) {
      values.sort(Comparator.comparingDouble(this::number));
    }
    double least = Arrays.stream(numbers).filter(x -> x > 0).min().orElse(Double.NaN);
    log =
        numeric
            && (axes == Axes.AUTO
                ? numbers[0] >= 0 && numbers[numbers.length - 1] > WIDE * least
                : axes == Axes.LOG_LOG || axes == Axes.LOG_X);
    boolean named =
        values.stream().anyMatch(value -> vocabulary.alias(parameter, value).isPresent());
    stepped = !numeric || named || (log && numbers[0] <= 0);
  }

  private double number(String value) {
    return sequence.map(form -> form.numberOf(value)).orElseGet(() -> Decimal.read(value));
  }

  @Override
  public Text label() {
    return sequence
        .filter(form -> !stepped)
        .map(form -> form.variable(parameter))
        .orElse(Text.of(Notation.parameter(parameter)));
  }

  @Override
  public boolean level(Item item) {
    return !item.name().parameters().containsKey(parameter);
  }

  @Override
  public List<Stop> stops(List<Item> items) {
    List<Stop> stops = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      double x = stepped ? i : number(values.get(i));
      for (Item item : items) {
        if (level(item) || item.value(parameter).equals(values.get(i))) {
          curves.apply(item.name()).points().stream()
              .filter(point -> point.n() == item.n())
              .forEach(point -> stops.add(new Stop(x, point)));
        }
      }
    }
    return stops;
  }

  @Override
  public Extent extent(List<Double> shown, Axes axes) {
    return stepped
        ? Extent.of(values.stream().map(value -> vocabulary.value(parameter, value)).toList())
        : Abscissa.numbers(shown, log);
  }
}
