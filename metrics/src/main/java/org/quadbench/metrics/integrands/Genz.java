package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Types;

/** Genz's six families on [0, 1]^d, with a difficulty a and a place u for each axis. */
final class Genz {
  private static final Parameter<List<Double>> PLACE =
      Parameter.of(
              "u",
              "The place of the peak, kink or jump.",
              Types.perAxis(Types.number("a number from 0 to 1", u -> u >= 0 && u <= 1)))
          .orElse(List.of(0.37));
  private static final Parameter<Double> PHASE =
      Parameter.of(
              "u",
              "The phase, in turns.",
              Types.number("a number from 0 to 1", u -> u >= 0 && u <= 1))
          .orElse(0.37);

  /** The factor of one axis, from its number, difficulty and place. */
  private interface Family {
    Factor on(int axis, double a, double u);
  }

  private Genz() {}

  static List<Definition<?>> definitions() {
    Parameter<List<Double>> frequency = difficulty(3);
    Parameter<List<Double>> steepness = difficulty(1);
    return List.of(
        define(
                "oscillatory",
                "cos(2πu + Σ a_i t_i)",
                given ->
                    kernel ->
                        Oscillatory.on(kernel, perAxis(given, frequency, kernel), given.get(PHASE)))
            .taking(frequency, PHASE),
        product("product-peak", "Π 1/(a_i⁻² + (t_i − u_i)²)", 5, (axis, a, u) -> productPeak(a, u)),
        define(
                "corner-peak",
                "(1 + Σ a_i t_i)^−(d+1), under the uniform measure only,",
                given -> kernel -> CornerPeak.on(kernel, perAxis(given, steepness, kernel)))
            .taking(steepness),
        product("gaussian", "exp(−Σ a_i² (t_i − u_i)²)", 5, (axis, a, u) -> gaussian(a, u)),
        product("continuous", "exp(−Σ a_i |t_i − u_i|)", 5, (axis, a, u) -> continuous(a, u)),
        product(
            "discontinuous",
            "exp(Σ a_i t_i) where t_1 ≤ u_1 and t_2 ≤ u_2, and 0 elsewhere,",
            2,
            Genz::discontinuous));
  }

  private static Factor productPeak(double a, double u) {
    return Factor.of(t -> 1 / (1 / (a * a) + (t - u) * (t - u)), u)
        .withUniformMean(a * (StrictMath.atan(a * (1 - u)) + StrictMath.atan(a * u)));
  }

  private static Factor gaussian(double a, double u) {
    return Factor.of(t -> StrictMath.exp(-(a * (t - u)) * (a * (t - u))), u);
  }

  private static Factor continuous(double a, double u) {
    return Factor.of(t -> StrictMath.exp(-a * Math.abs(t - u)), u)
        .withUniformMean(-(StrictMath.expm1(-a * u) + StrictMath.expm1(-a * (1 - u))) / a);
  }

  private static Factor discontinuous(int axis, double a, double u) {
    return axis < 2
        ? Factor.of(t -> t > u ? 0 : StrictMath.exp(a * t), u)
            .withUniformMean(StrictMath.expm1(a * u) / a)
        : Factor.of(t -> StrictMath.exp(a * t)).withUniformMean(StrictMath.expm1(a) / a);
  }

  private static Definition<Factory<Integrand>> product(
      String name, String formula, double usual, Family family) {
    Parameter<List<Double>> difficulty = difficulty(usual);
    return define(
            name,
            formula,
            given ->
                kernel -> {
                  double[] a = perAxis(given, difficulty, kernel);
                  double[] u = perAxis(given, PLACE, kernel);
                  return Plain.product(
                      kernel, Axis.of(kernel.measure(), 0), i -> family.on(i, a[i], u[i]));
                })
        .taking(difficulty, PLACE);
  }

  private static Definition<Factory<Integrand>> define(
      String name, String formula, Function<Arguments, Factory<Integrand>> maker) {
    return Definition.of(Kind.INTEGRAND, "genz-" + name, formula + " for t in [0, 1]^d.", maker)
        .citing("Genz (1984), Testing multidimensional integration routines");
  }

  private static Parameter<List<Double>> difficulty(double usual) {
    return Parameter.of(
            "a",
            "The difficulty.",
            Types.perAxis(Types.number("a number from 1e-6 to 1000", a -> a >= 1e-6 && a <= 1000)))
        .orElse(List.of(usual));
  }

  private static double[] perAxis(
      Arguments given, Parameter<List<Double>> parameter, Kernel kernel) {
    List<Double> values = given.get(parameter);
    int dimension = kernel.measure().dimension();
    if (values.size() != 1 && values.size() != dimension) {
      throw new NotApplicable(
          "has "
              + values.size()
              + " values of "
              + parameter.name()
              + " for dimension "
              + dimension);
    }
    return IntStream.range(0, dimension).mapToDouble(i -> values.get(i % values.size())).toArray();
  }
}
