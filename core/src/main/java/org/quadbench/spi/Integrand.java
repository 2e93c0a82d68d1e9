package org.quadbench.spi;

import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;

/** A function f with known integrals, for one kernel's measure. */
public interface Integrand {
  /** f(x), to a few units in the last place plus {@link #rounding}. */
  double at(double[] x);

  /** The further error in f(x) where f is steep, and so magnifies the rounding of its argument. */
  default double rounding(double[] x) {
    return 0;
  }

  /**
   * ∫ f g dω, to a few units in the last place plus {@link #integralError}.
   *
   * @throws NotApplicable if it is not known for this target
   */
  double integral(Target target);

  /** The further error in the integral, where it cancels or comes from a quadrature. */
  default double integralError(Target target) {
    return 0;
  }

  /** A function with its integral against the measure, for the target {@code one}. */
  static Integrand of(ToDoubleFunction<double[]> f, double integral) {
    return new Integrand() {
      @Override
      public double at(double[] x) {
        return f.applyAsDouble(x);
      }

      @Override
      public double integral(Target target) {
        if (!target.isOne()) {
          throw new NotApplicable("knows its integral for the target one only");
        }
        return integral;
      }
    };
  }

  /** f at some points, with the {@link #rounding} that doubles would have at each. */
  record Evaluation(Reals values, Reals rounding) {}

  /** f at every node, at this precision if the integrand has it, and otherwise in doubles. */
  default Evaluation evaluate(Nodes nodes, Precision precision) {
    return new Evaluation(
        Precision.DOUBLE.of(at(nodes)), nodes.at(Precision.DOUBLE).map(this::rounding));
  }

  /** f at every node. */
  default double[] at(Nodes nodes) {
    return IntStream.range(0, nodes.size()).mapToDouble(i -> at(nodes.point(i))).toArray();
  }

  /** ∫ f² dω − (∫ f dω)², where it is known. */
  default OptionalDouble variance() {
    return OptionalDouble.empty();
  }

  /** The sum of ⟨f, φ⟩² over all but the first {@code count} basis functions, where it is known. */
  default OptionalDouble tail(int count) {
    return OptionalDouble.empty();
  }
}
