package org.quadbench.kernels.product;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Types;

/** The two per-axis parameters of a product kernel, and the dimension that goes with them. */
public final class Axes<A, B> {

  private final Parameter<List<A>> first;
  private final Parameter<?> second;
  private final BiFunction<Arguments, Integer, List<B>> secondValues;
  private final Parameter<Integer> dimension;

  public Axes(Parameter<List<A>> first, Parameter<List<B>> second) {
    this(first, second, (given, count) -> given.get(second));
  }

  /** With weights, which may come from a formula. */
  public static <A> Axes<A, Double> weighted(
      Parameter<List<A>> first, Parameter<AxisWeights> weight) {
    return new Axes<>(first, weight, (given, count) -> given.get(weight).on(count));
  }

  private Axes(
      Parameter<List<A>> first,
      Parameter<?> second,
      BiFunction<Arguments, Integer, List<B>> secondValues) {
    this.first = first;
    this.second = second;
    this.secondValues = secondValues;
    dimension =
        dimension(given -> Math.max(given.get(first).size(), secondValues.apply(given, 1).size()));
  }

  /** The parameter {@code dimension}, which the measure implies, or else the other arguments. */
  public static Parameter<Integer> dimension(Function<Arguments, Integer> implied) {
    return Parameter.of(
            "dimension",
            "The number of axes; if left out, the measure or a per-axis list gives it",
            Types.integer(1, Limits.DIMENSION))
        .orElse(1)
        .impliedBy(
            given ->
                given
                    .measure()
                    .map(Measure::dimension)
                    .or(() -> Optional.of(implied.apply(given))));
  }

  /** A plugin with these parameters, whose maker takes their values from {@link #each}. */
  public <P> Definition<P> define(
      Kind<P> kind, String name, String summary, BiFunction<Axes<A, B>, Arguments, P> maker) {
    return Definition.of(kind, name, summary, given -> maker.apply(this, given))
        .taking(first, second, dimension);
  }

  /** One {@code axis} for each dimension. */
  public <T> List<T> each(Arguments given, BiFunction<A, B, T> axis) {
    int count = given.get(dimension);
    if (count > Limits.DIMENSION) {
      throw new BadInput("has values for " + count + " axes, and the limit is " + Limits.DIMENSION);
    }
    List<A> a = spread(given, first, given.get(first), count);
    List<B> b = spread(given, second, secondValues.apply(given, count), count);
    return IntStream.range(0, count).mapToObj(i -> axis.apply(a.get(i), b.get(i))).toList();
  }

  private static <T> List<T> spread(
      Arguments given, Parameter<?> parameter, List<T> values, int count) {
    if (values.size() != 1 && values.size() != count) {
      String problem = "values for " + values.size() + " axes, but the dimension is " + count;
      throw given.measure().isPresent()
          ? new NotApplicable("has a '" + parameter.name() + "' with " + problem)
          : new BadInput("'" + parameter.name() + "' has " + problem);
    }
    return values.size() == 1 ? Collections.nCopies(count, values.get(0)) : values;
  }

  /** The decimal that the user typed for a parameter, which is what ties are judged by. */
  public static BigDecimal typed(double parameter) {
    return new BigDecimal(Decimal.of(parameter));
  }
}
