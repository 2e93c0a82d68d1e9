package org.quadbench.kernels.fourier;

import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/** Draws from the squares of the {@link FourierBasis}. */
public record FourierDraws() implements BasisDraws {
  private static final double TURN = 2 * Math.PI;

  @Override
  public double[] draw(int index, Rng rng) {
    double t = rng.uniform();
    if (index == 0) {
      return new double[] {t};
    }
    // Keep t with probability cos², or else move it a quarter period, where sin² becomes cos².
    double wave = index % 2 == 1 ? FastMath.cos(TURN * t) : FastMath.sin(TURN * t);
    if (rng.uniform() > wave * wave) {
      t += t < 0.75 ? 0.25 : -0.75;
    }
    int j = FourierBasis.frequency(index);
    return new double[] {(rng.nextInt(j) + t) / j};
  }
}
