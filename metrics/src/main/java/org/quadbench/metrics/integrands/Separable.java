package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NotApplicable;

/**
 * A family of integrands that are products over the axes, so that their integrals are too.
 *
 * @param formula f at points t, for any number of axes, as if there were no jumps
 * @param kinks where one factor is not smooth, or peaks
 * @param uniformMean one factor's mean over its interval, or NaN where that has no closed form
 */
record Separable(
    BiFunction<List<Factor>, Points, Evaluation> formula,
    Function<Factor, List<Double>> kinks,
    ToDoubleFunction<Factor> uniformMean) {
  static final ToDoubleFunction<Factor> NO_CLOSED_FORM = factor -> Double.NaN;

  /** A family whose factors are smooth but at u. */
  Separable(
      BiFunction<List<Factor>, Points, Evaluation> formula, ToDoubleFunction<Factor> uniformMean) {
    this(formula, factor -> List.of(factor.u()), uniformMean);
  }

  /** The member with these factors. */
  Integrand on(Kernel kernel, List<Factor> factors) {
    return new FormulaIntegrand(
        kernel,
        (x, rounded) -> at(factors, x, rounded),
        () -> product(factors, this::mean),
        () -> product(factors, this::meanSquare));
  }

  private Evaluation at(List<Factor> factors, Points x, boolean rounded) {
    Evaluation f = formula.apply(factors, Formulas.own(factors, x));
    for (int j = 0; j < factors.size(); j++) {
      Factor factor = factors.get(j);
      if (Double.isFinite(factor.jump())) {
        Reals inside = factor.axis().atMost(factor.jump(), x.axis(j), rounded);
        f = new Evaluation(f.values().times(inside), f.rounding().times(inside));
      }
    }
    return f;
  }

  /** Equal factors are integrated once. */
  static Approximation product(List<Factor> factors, Function<Factor, Approximation> mean) {

    return factors.stream()
        .map(new Memo<>(mean)::at)
        .reduce(Approximation.ONE, Approximation::times);
  }

  private Approximation mean(Factor factor) {
    double closed = uniformMean.applyAsDouble(factor);
    if (!factor.axis().uniform() || Double.isNaN(closed)) {
      return TanhSinh.mean(t -> alone(factor, t), kinks.apply(factor), factor);
    }
    if (Double.isInfinite(closed)) {
      throw new NotApplicable("has an integral beyond the range of doubles");
    }
    // An exponential magnifies the rounding of its argument, which is about its logarithm.
    double magnified = Math.max(0, Math.getExponent(closed)) * Axis.EPSILON;
    return Approximation.rounded(closed).times(Approximation.of(1, magnified));
  }

  private Approximation meanSquare(Factor factor) {
    return TanhSinh.mean(
        t -> {
          Evaluation f = alone(factor, t);
          return new Evaluation(f.values().square(), f.values().abs().times(f.rounding()).times(2));
        },
        kinks.apply(factor),
        factor);
  }

  private Evaluation alone(Factor factor, Reals t) {
    return formula.apply(List.of(factor), Points.onLine(t));
  }
}
