package org.quadbench.kernels.product;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;

/**
 * The weights γ_1, γ_2, … of a product kernel's axes: typed, or j^−a, or q^j.
 *
 * @param text the YAML that gives them
 * @param typed one for all axes or one for each; empty for a formula
 * @param formula γ_j, with j from 1
 */
public record AxisWeights(String text, List<Double> typed, IntToDoubleFunction formula) {
  private static final ParameterType<List<Double>> NUMBERS =
      Types.perAxis(Types.number("a number above 0 and at most 1", x -> x > 0 && x <= 1));
  private static final ParameterType<Double> POWER =
      Types.number("an exponent a of at least 0, for j^−a", a -> a >= 0);
  private static final ParameterType<Double> RATIO =
      Types.number("a ratio q above 0 and at most 1, for q^j", q -> q > 0 && q <= 1);
  private static final String ALLOWED =
      NUMBERS.allowed() + ", or {polynomial: a} for j^−a on axis j, or {geometric: q} for q^j";

  /** The weight 1 on every axis. */
  public static final AxisWeights ONE = of(List.of(1.0));

  /** All three forms. */
  public static final ParameterType<AxisWeights> TYPE =
      Types.of(ALLOWED, AxisWeights::read, AxisWeights::text);

  private static AxisWeights of(List<Double> typed) {
    return new AxisWeights(NUMBERS.write(typed), typed, j -> typed.get(j - 1));
  }

  private static AxisWeights read(Value value, ParameterType.Context context) {
    if (!(value instanceof Value.Entries mapping)) {
      return of(NUMBERS.read(value, context));
    }
    String name = mapping.entries().size() == 1 ? mapping.entries().get(0).key().text() : "";
    if (name.equalsIgnoreCase("polynomial")) {
      double a = POWER.read(mapping.entries().get(0).value(), context);
      return new AxisWeights(
          "{polynomial: " + POWER.write(a) + "}", List.of(), j -> StrictMath.pow(j, -a));
    }
    if (name.equalsIgnoreCase("geometric")) {
      double q = RATIO.read(mapping.entries().get(0).value(), context);
      return new AxisWeights(
          "{geometric: " + RATIO.write(q) + "}", List.of(), j -> StrictMath.pow(q, j));
    }
    throw new BadInput("must be " + ALLOWED);
  }

  /** The typed weights, or the formula's on this many axes. */
  public List<Double> on(int dimension) {
    if (!typed.isEmpty()) {
      return typed;
    }
    List<Double> weights =
        IntStream.rangeClosed(1, dimension).mapToObj(formula::applyAsDouble).toList();
    long held = weights.stream().filter(weight -> weight >= Double.MIN_NORMAL).count();
    if (held < dimension) {
      throw BadInput.of(
          "the weight %s is too small for a double from axis %d on; lower the dimension",
          text, held + 1);
    }
    return weights;
  }
}
