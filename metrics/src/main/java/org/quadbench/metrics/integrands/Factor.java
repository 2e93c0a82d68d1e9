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

  double mean(Axis axis) {
    return axis.uniform() && uniformMean.isPresent()
        ? uniformMean.getAsDouble()
        : axis.mean(function, kinks);
  }

  double meanSquare(Axis axis) {
    return axis.mean(t -> function.applyAsDouble(t) * function.applyAsDouble(t), kinks);
  }
}
