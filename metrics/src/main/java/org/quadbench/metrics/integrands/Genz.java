package org.quadbench.metrics.integrands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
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
                        Oscillatory.on(kernel, linear(given, frequency, kernel), given.get(PHASE)))
            .taking(frequency, PHASE),
        product(
            "product-peak",
            "Π 1/(a_i⁻² + (t_i − u_i)²)",
            5,
            0,
            Separable.of(Genz::productPeak).withUniformMean(Genz::productPeakMean)),
        define(
                "corner-peak",
                "(1 + Σ a_i t_i)^−(d+1), under the uniform measure only,",
                given -> kernel -> CornerPeak.on(kernel, linear(given, steepness, kernel)))
            .taking(steepness),
        product("gaussian", "exp(−Σ a_i² (t_i − u_i)²)", 5, 0, Separable.of(Genz::gaussian)),
        product(
            "continuous",
            "exp(−Σ a_i |t_i − u_i|)",
            5,
            0,
            Separable.of(Genz::continuous).withUniformMean(Genz::continuousMean)),
        product(
            "discontinuous",
            "exp(Σ a_i t_i) where t_1 ≤ u_1 and t_2 ≤ u_2, and 0 elsewhere,",
            2,
            2,
            Separable.of(Genz::discontinuous).withUniformMean(Genz::discontinuousMean)));
  }

  /** The slope of the logarithm of a factor is at most a. */
  private static Evaluation productPeak(List<Factor> factors, Points t) {
    Precision precision = t.precision();
    Reals ones = precision.fill(t.size(), 1);
    Reals f =
        Formulas.product(
            factors.size(),
            j -> {
              Real squaredWidth = precision.real(factors.get(j).a()).pow(-2);
              return ones.dividedBy(
                  t.axis(j).plus(-factors.get(j).u()).square().plus(squaredWidth));
            });
    return new Evaluation(f, f.times(Formulas.blur(factors) + 3 * factors.size() * Axis.EPSILON));
  }

  private static double productPeakMean(Factor f) {
    return f.a() * (StrictMath.atan(f.a() * (1 - f.u())) + StrictMath.atan(f.a() * f.u()));
  }

  /** By Cauchy and Schwarz, blurs b_j move s = Σ (a_j (t_j − u_j))² by at most 2 √s ‖b‖. */
  private static Evaluation gaussian(List<Factor> factors, Points t) {
    double blur = Rows.norm(factors.stream().mapToDouble(Factor::blur).toArray());
    return Formulas.peak(factors, t, true, 0, 2 * blur);
  }

  private static Evaluation continuous(List<Factor> factors, Points t) {
    return Formulas.peak(factors, t, false, Formulas.blur(factors), 0);
  }

  private static double continuousMean(Factor f) {
    return -(StrictMath.expm1(-f.a() * f.u()) + StrictMath.expm1(-f.a() * (1 - f.u()))) / f.a();
  }

  /** Past a jump t stays where it is, so that no value overflows that is then set to 0. */
  private static Evaluation discontinuous(List<Factor> factors, Points t) {
    List<Reals> held = new ArrayList<>(t.axes());
    for (int j = 0; j < held.size() && Double.isFinite(factors.get(j).jump()); j++) {
      held.set(j, t.axis(j).min(factors.get(j).jump()));
    }
    Evaluation s = Formulas.linear(factors, new Points(held));
    return Formulas.exp(s.values(), s.rounding());
  }

  /** (e^(au) − 1)/a, in a form that survives the underflow of au. */
  private static double discontinuousMean(Factor f) {
    double end = Math.min(1, f.jump());
    return end < 1e-100 ? end : StrictMath.expm1(f.a() * end) / f.a();
  }

  /** The first {@code jumps} axes end at their u. */
  private static Definition<Factory<Integrand>> product(
      String name, String formula, double usual, int jumps, Separable family) {
    Parameter<List<Double>> difficulty = difficulty(usual);
    return define(
            name,
            formula,
            given ->
                kernel -> {
                  List<Factor> factors = new ArrayList<>(linear(given, difficulty, kernel));
                  double[] u = perAxis(PLACE.name(), given.get(PLACE), kernel);
                  for (int j = 0; j < u.length; j++) {
                    double jump = j < jumps ? u[j] : Double.POSITIVE_INFINITY;
                    factors.set(
                        j, new Factor(factors.get(j).axis(), factors.get(j).a(), u[j], jump));
                  }
                  return family.on(kernel, factors);
                })
        .taking(difficulty, PLACE);
  }

  /** Factors that have a difficulty and no place. */
  private static List<Factor> linear(
      Arguments given, Parameter<List<Double>> difficulty, Kernel kernel) {
    double[] a = perAxis(difficulty.name(), given.get(difficulty), kernel);
    List<Axis> axes = Axis.of(kernel.measure(), 0);
    return IntStream.range(0, a.length).mapToObj(j -> new Factor(axes.get(j), a[j], 0)).toList();
  }

  private static Definition<Factory<Integrand>> define(
      String name, String formula, Function<Arguments, Factory<Integrand>> maker) {
    return Definition.of(Kind.INTEGRAND, "genz-" + name, formula + " for t in [0, 1]^d.", maker)
        .citing("Genz (1984), Testing multidimensional integration routines")
        .revised(2);
  }

  private static Parameter<List<Double>> difficulty(double usual) {
    return Parameter.of(
            "a",
            "The difficulty.",
            Types.perAxis(Types.number("a number from 1e-6 to 1000", a -> a >= 1e-6 && a <= 1000)))
        .orElse(List.of(usual));
  }

  /** One value for each axis, from one for all or from a list. */
  static double[] perAxis(String name, List<Double> values, Kernel kernel) {
    int dimension = kernel.measure().dimension();
    if (values.size() != 1 && values.size() != dimension) {
      throw new NotApplicable(
          "has " + values.size() + " values of " + name + " for dimension " + dimension);
    }
    return IntStream.range(0, dimension).mapToDouble(i -> values.get(i % values.size())).toArray();
  }
}
