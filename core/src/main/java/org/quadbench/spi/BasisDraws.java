package org.quadbench.spi;

import org.quadbench.numerics.Rng;

/** Draws from the squares of a {@link Basis}, in doubles. */
@FunctionalInterface
public interface BasisDraws {
  /** A draw from φ² dω for the function with this index. */
  double[] draw(int index, Rng rng);

  /** A draw from the mean of φ² dω over the functions with these increasing indices. */
  default double[] drawFromMixture(int[] indices, Rng rng) {
    return draw(indices[rng.nextInt(indices.length)], rng);
  }
}
