package org.quadbench.vocabulary;

import java.util.Arrays;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.ErrorFunction;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Marginal;

/** The measure N(mean, std²). */
public record NormalMarginal(double mean, double std) implements Marginal {
  private static final double ROOT_TWO_PI = Math.sqrt(2 * Math.PI);

  @Override
  public double lower() {
    return Double.NEGATIVE_INFINITY;
  }

  @Override
  public double upper() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public double quantile(double u) {
    return mean + std * standard(u);
  }

  /** From doubles, by steps z + e + z e²/2 with e = (u − Φ(z))/φ(z), which triple the digits. */
  @Override
  public Reals quantiles(Reals u) {
    Precision precision = u.precision();
    if (precision.equals(Precision.DOUBLE)) {
      return Marginal.super.quantiles(u);
    }
    double[] start = u.toDoubles();
    Arrays.setAll(start, i -> standard(start[i]));
    // In the tails Φ is a difference of numbers near ½, which loses about 0.72 z² bits.
    double farthest = Arrays.stream(start).map(Math::abs).max().orElse(0);
    int lost = 8 + (int) Math.min(1100, 0.73 * farthest * farthest);
    Precision wide = new Precision(precision.bits() + lost);
    Reals z = wide.of(start);
    for (int bits = Math.max(2, 54 - lost); bits < precision.bits(); bits *= 3) {
      Reals below = ErrorFunction.of(z.times(wide.real(0.5).sqrt())).plus(1).times(0.5);
      Reals overDensity = z.square().times(0.5).exp().times(wide.pi().scalb(1).sqrt());
      Reals e = u.to(wide).minus(below).times(overDensity);
      z = z.plus(e).plus(z.times(e.square()).times(0.5));
    }
    return z.times(std).plus(mean).to(precision);
  }

  @Override
  public boolean precise() {
    return true;
  }

  private static double standard(double u) {
    return u > 0.5 ? -lowerQuantile(1 - u) : lowerQuantile(u);
  }

  /** In the tail 2u − 1 has lost the digits of u; Newton's iteration on log Φ brings them back. */
  private static double lowerQuantile(double u) {
    double z = Math.sqrt(2) * Erf.erfInv(2 * u - 1);
    if (u > 0.01 || u == 0) {
      return z;
    }
    z = Double.isFinite(z) ? z : -Math.sqrt(-2 * FastMath.log(u));
    double step;
    do {
      // Φ/φ at z, by Laplace's continued fraction, which cannot underflow.
      double fraction = -z;
      for (int k = 12 + (int) (400 / (z * z)); k > 0; k--) {
        fraction = k / fraction - z;
      }
      step = (-z * z / 2 - FastMath.log(ROOT_TWO_PI * fraction) - FastMath.log(u)) / fraction;
      z -= step;
    } while (Math.abs(step) > 1e-9);
    return z;
  }

  @Override
  public double density(double x, double fromLower, double fromUpper) {
    double z = (x - mean) / std;
    return StrictMath.exp(-z * z / 2) / (std * ROOT_TWO_PI);
  }

  @Override
  public double draw(Rng rng) {
    return mean + std * rng.normal();
  }
}
