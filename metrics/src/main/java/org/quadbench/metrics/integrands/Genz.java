package org.quadbench.metrics.integrands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Types;

/** Genz's six families on [0, 1]^d, with a difficulty a and a place u for each axis. */
final class Genz {
  private static final Parameter<List<Double>> PLACE =
      Parameter.of("u", "The place of the peak, kink or jump.", Types.perAxis(Types.number(0, 1)))
          .orElse(List.of(0.37));
  private static final Parameter<Double> PHASE =
      Parameter.of("u", "The phase, in turns.", Types.number(0, 1)).orElse(0.37);

  private static final Parameter<List<Double>> FREQUENCY = difficulty(3);
  private static final Parameter<List<Double>> STEEPNESS = difficulty(1);

  private Genz() {}

  static List<Definition<?>> definitions() {
    Separable peak = new Separable(Genz::productPeak, Genz::productPeakMean);
    Separable gaussian = new Separable(Genz::gaussian, Separable.NO_CLOSED_FORM);
    Separable continuous = new Separable(Genz::continuous, Genz::continuousMean);
    Separable jump = new Separable(Genz::discontinuous, Genz::discontinuousMean);
    return List.of(
        define("oscillatory", "cos(2πu + Σ a_i t_i)", Genz::oscillatory).taking(FREQUENCY, PHASE),
        product("product-peak", "Π 1/(a_i⁻² + (t_i − u_i)²)", 5, 0, peak),
        define(
                "corner-peak",
                "(1 + Σ a_i t_i)^−(d+1), under the uniform measure only,",
                (given, kernel) -> CornerPeak.on(kernel, linear(given.get(STEEPNESS), kernel)))
            .taking(STEEPNESS),
        product("gaussian", "exp(−Σ a_i² (t_i − u_i)²)", 5, 0, gaussian),
        product("continuous", "exp(−Σ a_i |t_i − u_i|)", 5, 0, continuous),
        product(
            "discontinuous",
            "exp(Σ a_i t_i) where t_1 ≤ u_1 and t_2 ≤ u_2, and 0 elsewhere,",
            2,
            2,
            jump));
  }

  private static Integrand oscillatory(Arguments given, Kernel kernel) {
    return Oscillatory.on(kernel, linear(given.get(FREQUENCY), kernel), given.get(PHASE));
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
  private static Definition<?> product(
      String name, String formula, double usual, int jumps, Separable family) {
    Parameter<List<Double>> a = difficulty(usual);
    BiFunction<Arguments, Kernel, Integrand> maker =
        (given, kernel) ->
            family.on(kernel, Factor.of(kernel, 0, given.get(a), given.get(PLACE), jumps));
    return define(name, formula, maker).taking(a, PLACE);
  }

  /** Factors that have a difficulty and no place. */
  private static List<Factor> linear(List<Double> a, Kernel kernel) {
    return Factor.of(kernel, 0, a, List.of(0.0), 0);
  }

  private static Definition<?> define(
      String name, String formula, BiFunction<Arguments, Kernel, Integrand> maker) {
    return Definition.onKernel(
            Kind.INTEGRAND, "genz-" + name, formula + " for t in [0, 1]^d.", maker)
        .citing("Genz (1984), Testing multidimensional integration routines")
        .revised(2);
  }

  private static Parameter<List<Double>> difficulty(double usual) {
    return Parameter.of("a", "The difficulty.", Types.perAxis(Types.number(1e-6, 1000)))
        .orElse(List.of(usual));
  }
}
