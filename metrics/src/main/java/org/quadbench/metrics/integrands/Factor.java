package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * A function of one coordinate.
 *
 * @param kinks where it is not smooth, or peaks
 * @param uniformMean its mean over the integrand's interval, if that has a closed form
 */
record Factor(DoubleUnaryOperator function, List<Double> kinks, OptionalDouble uniformMean) {

  static Factor of(DoubleUnaryOperator function, Double... kinks) {
    return new Factor(function, List.of(kinks), OptionalDouble.empty());
  }

  Factor withUniformMean(double mean) {
    return new Factor(function, kinks, OptionalDouble.of(mean));
  }

  /** The change from two roundings of t, by the lesser one-sided slope, which no jump inflates. */
  double rounding(double t, double value) {
    double step = 0x1p-30 * Math.max(1, Math.abs(t));
    double left = Math.abs(function.applyAsDouble(t - step) - value);
    double right = Math.abs(function.applyAsDouble(t + step) - value);
    return 0x1p-22 * Math.min(left, right);
  }

  double mean(Axis axis) {
    return axis.uniform() && uniformMean.isPresent()
        ? uniformMean.getAsDouble()
        : axis.mean(function, kinks);
  }

  double meanSquare(Axis axis) {
    return axis.mean(t -> function.applyAsDouble(t) * function.applyAsDouble(t), kinks);
  }
}
