package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;

/**
 * One axis of a measure, seen in an integrand's own coordinate t = scale·x + shift. A bounded axis
 * is stretched onto the integrand's interval; on any other, t is x.
 */
record Axis(Marginal marginal, double scale, double shift) {

  /** The axes for an integrand that is defined on [from, 1]^d. */
  static List<Axis> of(Measure measure, double from) {
    return measure.axes().stream().map(marginal -> of(marginal, from)).toList();
  }

  private static Axis of(Marginal marginal, double from) {
    double scale = (1 - from) / (marginal.upper() - marginal.lower());
    return scale == 0
        ? new Axis(marginal, 1, 0)
        : new Axis(marginal, scale, from - scale * marginal.lower());
  }

  double own(double x) {
    return scale * x + shift;
  }

  boolean uniform() {
    return marginal.equals(new Marginal.Uniform());
  }

  /** The mean of a function of t that is smooth between the kinks. */
  double mean(DoubleUnaryOperator f, List<Double> kinks) {
    return TanhSinh.mean(
        x -> f.applyAsDouble(own(x)),
        kinks.stream().map(t -> (t - shift) / scale).toList(),
        marginal);
  }
}
