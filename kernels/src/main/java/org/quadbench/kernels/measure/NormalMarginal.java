package org.quadbench.kernels.measure;

import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Marginal;

/** The measure N(0, std²). */
public record NormalMarginal(double std) implements Marginal {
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
    return std * (u > 0.5 ? -lowerQuantile(1 - u) : lowerQuantile(u));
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
    double z = x / std;
    return StrictMath.exp(-z * z / 2) / (std * ROOT_TWO_PI);
  }

  @Override
  public double draw(Rng rng) {
    return std * rng.normal();
  }
}
