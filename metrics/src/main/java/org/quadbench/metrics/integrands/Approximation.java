package org.quadbench.metrics.integrands;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;

/** A number with an estimate from above of its error. Neither overflows or underflows. */
record Approximation(Real value, Real error) {
  static final Approximation ONE = of(1, 0);

  static Approximation of(double value, double error) {
    return new Approximation(Precision.DOUBLE.real(value), Precision.DOUBLE.real(error));
  }

  /** The result of a short formula in doubles in which nothing cancels. */
  static Approximation rounded(double value) {
    return of(value, 4 * Axis.EPSILON * Math.abs(value) + Double.MIN_VALUE);
  }

  Approximation plus(Approximation other) {
    return new Approximation(value.plus(other.value), error.plus(other.error));
  }

  Approximation times(Approximation other) {
    return new Approximation(
        value.times(other.value),
        error.times(other.value.abs().plus(other.error)).plus(other.error.times(value.abs())));
  }

  Approximation times(double factor) {
    return times(of(factor, 0));
  }
}
