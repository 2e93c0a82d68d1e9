package org.quadbench.kernels;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Types;

/** Spreads per-axis parameters over the axes. */
final class Axes {
  private static final int MOST = 100;

  static final Parameter<Integer> DIMENSION =
      Parameter.of(
              "dimension",
              "The number of axes; if left out, a per-axis list gives it",
              Types.integer(1, MOST))
          .orElse(1);

  private Axes() {}

  /** One axis for each dimension, made from its values of two parameters. */
  static <A, B, T> List<T> of(
      Arguments given,
      Parameter<List<A>> first,
      Parameter<List<B>> second,
      BiFunction<A, B, T> axis) {
    int dimension =
        given.has(DIMENSION)
            ? given.get(DIMENSION)
            : Math.max(given.get(first).size(), given.get(second).size());
    if (dimension > MOST) {
      throw new BadInput("has values for " + dimension + " axes, and the limit is " + MOST);
    }
    List<A> a = spread(given, first, dimension);
    List<B> b = spread(given, second, dimension);
    return IntStream.range(0, dimension).mapToObj(i -> axis.apply(a.get(i), b.get(i))).toList();
  }

  private static <T> List<T> spread(Arguments given, Parameter<List<T>> parameter, int dimension) {
    List<T> values = given.get(parameter);
    if (values.size() != 1 && values.size() != dimension) {
      throw new BadInput(
          String.format(
              Locale.ROOT,
              "'%s' has values for %d axes, but the dimension is %d",
              parameter.name(),
              values.size(),
              dimension));
    }
    return values.size() == 1 ? Collections.nCopies(dimension, values.get(0)) : values;
  }

  /** The decimal that the user typed for a parameter, which is what ties are judged by. */
  static BigDecimal typed(double parameter) {
    return new BigDecimal(Decimal.of(parameter));
  }
}
