package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Law;
import org.quadbench.spi.Metric;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Types;
import org.quadbench.spi.theory.Theorems;

/** Σ w_i f(x_i), its difference from ∫ f g dω, or the square of that. */
final class IntegrationError implements Metric {
  private static final Parameter<Choice<Factory<Integrand>>> INTEGRAND =
      Parameter.of("integrand", "The function f.", Types.plugin(Kind.INTEGRAND));

  private enum Form {
    ESTIMATE,
    ERROR,
    SQUARED_ERROR
  }

  /** What the rule's sum is compared with, and that number's own error. */
  private record Reference(double value, double error) {}

  private final String name;
  private final Integrand integrand;
  private final Form form;
  private final double relativeFloor;
  private final Memo<Target, Reference> references = new Memo<>(this::reference);

  private IntegrationError(String name, Factory<Integrand> f, Kernel kernel, Form form) {
    this.name = name;
    this.form = form;
    integrand = named(name, () -> f.on(kernel));
    // Each axis adds a few roundings to f and to its integral.
    relativeFloor = (4 + 4 * kernel.measure().dimension()) * Precision.DOUBLE.epsilon();
  }

  static List<Definition<?>> definitions() {
    return List.of(
        define("error", "Σ w_i f(x_i) − ∫ f g dω for an integrand f, with its sign.", Form.ERROR)
            .revised(2),
        define("squared-error", "The square of the error on an integrand f.", Form.SQUARED_ERROR)
            .revised(2),
        define(
            "estimate",
            "Σ w_i f(x_i) for an integrand f, whose integral need not be known.",
            Form.ESTIMATE));
  }

  private static Definition<?> define(String name, String summary, Form form) {
    Function<Arguments, Factory<Metric>> maker =
        given -> {
          Factory<Integrand> f = given.get(INTEGRAND).make();
          return kernel -> new IntegrationError(given.get(INTEGRAND).name(), f, kernel, form);
        };
    return Definition.of(Kind.METRIC, name, summary, maker).taking(INTEGRAND);
  }

  /** f is taken in doubles, but on a rung whose weights cost far more than it does. */
  @Override
  public Score score(Rule rule) {
    Precision precision = rule.problem().precision();
    Evaluation f =
        integrand.evaluate(
            rule.problem().nodes(), precision.arbitrary() ? precision : Precision.DOUBLE);
    WeightedSums sums =
        rule.equalWeights() && !precision.arbitrary()
            ? WeightedSums.ofMeans(f)
            : WeightedSums.of(f, rule.weights());
    Reference reference = references.at(rule.target());
    double error = sums.value().plus(-reference.value()).at(0);
    double size = sums.size() + Math.abs(reference.value());
    double rounding = (f.values().size() + 1) * sums.value().precision().epsilon() * size;
    double floor = relativeFloor * size + reference.error() + sums.rounding();
    double inherited =
        rule.equalWeights()
            ? 4 * sums.value().precision().epsilon() * size
            : rule.errorAlong(
                f.values().to(precision), Math.max(floor / 2, 1e-7 * Math.abs(error)));
    return form == Form.SQUARED_ERROR
        ? new Score(
            error * error,
            ofSquare(error, rounding),
            ofSquare(error, inherited),
            // A square that underflows has lost its digits to doubles as well.
            ofSquare(error, floor) + Double.MIN_VALUE)
        : new Score(error, rounding, inherited, floor);
  }

  @Override
  public void check(Target target) {
    named(name, () -> references.at(target));
  }

  @Override
  public OptionalDouble expected(Estimator estimator, Law law, Target target, int n) {
    if (form == Form.SQUARED_ERROR) {
      return Theorems.of(estimator).expectedSquaredError(law, target, n, integrand);
    }
    if (!Theorems.of(estimator).unbiased(law, target, n)) {
      return OptionalDouble.empty();
    }
    try {
      return OptionalDouble.of(form == Form.ERROR ? 0 : integrand.integral(target));
    } catch (NotApplicable unknown) {
      return OptionalDouble.empty();
    }
  }

  @Override
  public boolean ranks() {
    return form != Form.ESTIMATE;
  }

  @Override
  public boolean signed() {
    return form != Form.SQUARED_ERROR;
  }

  private Reference reference(Target target) {
    return form == Form.ESTIMATE
        ? new Reference(0, 0)
        : new Reference(integrand.integral(target), integrand.integralError(target));
  }

  /** The integrand's answer, or its reason for a skip under its name. */
  private static <T> T named(String name, Supplier<T> question) {
    try {
      return question.get();
    } catch (NotApplicable e) {
      throw new NotApplicable("has the integrand " + name + ", which " + e.getMessage());
    }
  }

  /** How far value² moves when the value moves by {@code change}. */
  private static double ofSquare(double value, double change) {
    return change * (2 * Math.abs(value) + change);
  }
}
