package org.quadbench.kernels.gaussian;

import java.util.Optional;
import org.apache.commons.math3.fraction.BigFraction;

/** The number x + y·√radicand, exactly. */
record Surd(BigFraction x, BigFraction y, BigFraction radicand) {
  static Surd one(BigFraction radicand) {
    return new Surd(BigFraction.ONE, BigFraction.ZERO, radicand);
  }

  /** The square root of a positive number, if it is rational. */
  static Optional<BigFraction> root(BigFraction square) {
    return Optional.of(
            new BigFraction(square.getNumerator().sqrt(), square.getDenominator().sqrt()))
        .filter(root -> root.pow(2).equals(square));
  }

  /** The product with a number of the same radicand. */
  Surd times(Surd other) {
    return new Surd(
        x.multiply(other.x).add(y.multiply(other.y).multiply(radicand)),
        x.multiply(other.y).add(y.multiply(other.x)),
        radicand);
  }

  Surd pow(int power) {
    if (power == 0) {
      return one(radicand);
    }
    Surd half = pow(power / 2);
    return power % 2 == 0 ? half.times(half) : half.times(half).times(this);
  }

  /** The radicand may be a square. */
  boolean isOne() {
    BigFraction rest = BigFraction.ONE.subtract(x);
    return rest.getNumerator().signum() == y.getNumerator().signum()
        && rest.pow(2).equals(y.pow(2).multiply(radicand));
  }
}
