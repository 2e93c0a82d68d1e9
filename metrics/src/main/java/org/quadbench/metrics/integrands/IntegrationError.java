package org.quadbench.metrics.integrands;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Law;
import org.quadbench.spi.Metric;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Types;

/** Σ w_i f(x_i) − ∫ f g dω, or its square. */
final class IntegrationError implements Metric {
  private final Integrand integrand;
  private final boolean squared;
  private final double relativeFloor;
  private final Map<Target, Double> integrals = new ConcurrentHashMap<>();

  IntegrationError(Integrand integrand, int dimension, boolean squared) {
    this.integrand = integrand;
    this.squared = squared;
    // Each axis adds a few roundings to f and to its integral.
    relativeFloor = (4 + 4 * dimension) * Precision.DOUBLE.epsilon();
  }

  static List<Definition<?>> definitions() {
    return List.of(
        define("error", "Σ w_i f(x_i) − ∫ f g dω for an integrand f, with its sign.", false),
        define("squared-error", "The square of the error on an integrand f.", true));
  }

  private static Definition<?> define(String name, String summary, boolean squared) {
    Parameter<Choice<Factory<Integrand>>> integrand =
        Parameter.of("integrand", "The function f.", Types.plugin(Kind.INTEGRAND));
    return Definition.<Factory<Metric>>of(
            Kind.METRIC,
            name,
            summary,
            given -> {
              Choice<Factory<Integrand>> choice = given.get(integrand);
              Factory<Integrand> f = choice.make();
              return kernel -> {
                try {
                  return new IntegrationError(f.on(kernel), kernel.measure().dimension(), squared);
                } catch (NotApplicable e) {
                  throw new NotApplicable(
                      "has the integrand " + choice.name() + ", which " + e.getMessage());
                }
              };
            })
        .taking(integrand);
  }

  @Override
  public Score score(Rule rule) {
    Reals weights = rule.weights();
    Precision precision = weights.precision();
    double[] values = integrand.at(rule.problem().nodes());
    if (!Arrays.stream(values).allMatch(Double::isFinite)) {
      throw new ArithmeticException("the integrand is not finite at a node");
    }
    Reals f = precision.of(values);
    double integral = integral(rule.target());
    // The sum is wider than doubles, so that its own rounding stays below the floor.
    Precision wide = precision.equals(Precision.DOUBLE) ? precision.next() : precision;
    double error = weights.to(wide).dot(f.to(wide)).plus(-integral).at(0);
    double size = weights.abs().dot(f.abs()).at(0) + Math.abs(integral);
    double rounding = (values.length + 1) * wide.epsilon() * size;
    double floor = relativeFloor * size;
    for (int i = 0; i < values.length; i++) {
      floor += Math.abs(weights.at(i)) * integrand.rounding(rule.problem().nodes().point(i));
    }
    double inherited = rule.errorAlong(f, Math.max(floor / 2, 1e-7 * Math.abs(error)));
    return squared
        ? new Score(
            error * error,
            ofSquare(error, rounding),
            ofSquare(error, inherited),
            // A square that underflows has lost its digits to doubles as well.
            ofSquare(error, floor) + Double.MIN_VALUE)
        : new Score(error, rounding, inherited, floor + Double.MIN_VALUE);
  }

  @Override
  public void check(Target target) {
    integral(target);
  }

  @Override
  public OptionalDouble expected(Estimator estimator, Law law, Target target, int n) {
    if (squared) {
      return estimator.expectedSquaredError(law, target, n, integrand);
    }
    return estimator.unbiased(law, target, n) ? OptionalDouble.of(0) : OptionalDouble.empty();
  }

  @Override
  public boolean signed() {
    return !squared;
  }

  private double integral(Target target) {
    return integrals.computeIfAbsent(target, integrand::integral);
  }

  /** How far value² moves when the value moves by {@code change}. */
  private static double ofSquare(double value, double change) {
    return change * (2 * Math.abs(value) + change);
  }
}
