package org.quadbench.sphere;

import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/** Draws from a squared harmonic by rejection: the squares of degree l add up to 2l + 1. */
record HarmonicDraws() implements BasisDraws {
  @Override
  public double[] draw(int index, Rng rng) {
    int bound = 2 * Harmonics.degree(index) + 1;
    while (true) {
      Points x = Sphere.draws(bound, rng);
      Reals values = new Harmonics().at(new int[] {index}, x).get(0);
      for (int i = 0; i < bound; i++) {
        if (rng.uniform() * bound < values.at(i) * values.at(i)) {
          return x.point(i);
        }
      }
    }
  }

  @Override
  public Features features(int[] indices) {
    return Features.of(new Harmonics(), indices);
  }
}
