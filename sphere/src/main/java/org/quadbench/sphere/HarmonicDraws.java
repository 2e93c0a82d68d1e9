package org.quadbench.sphere;

import java.util.Arrays;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/** Draws from a squared harmonic by rejection: the squares of degree l add up to 2l + 1. */
record HarmonicDraws() implements BasisDraws {
  @Override
  public double[] draw(int index, Rng rng) {
    int bound = 2 * Harmonics.degree(index) + 1;
    while (true) {
      Points x = Points.ofAxes(Precision.DOUBLE, new Sphere().draw(bound, rng));
      Reals values = new Harmonics().at(new int[] {index}, x).get(0);
      for (int i = 0; i < bound; i++) {
        if (rng.uniform() * bound < values.at(i) * values.at(i)) {
          return x.point(i);
        }
      }
    }
  }

  /** The squares of a whole degree add up to a constant, so together they are drawn from ω. */
  @Override
  public double[] drawFromMixture(int[] indices, Rng rng) {
    int index = indices[rng.nextInt(indices.length)];
    int l = Harmonics.degree(index);
    int first = Arrays.binarySearch(indices, l * l);
    boolean whole = first >= 0 && Arrays.binarySearch(indices, l * l + 2 * l) == first + 2 * l;
    return whole ? Sphere.MEASURE.draw(rng) : draw(index, rng);
  }
}
