package org.quadbench.spi;

import org.quadbench.numerics.Rng;

/** What the chain rule needs from a {@link Basis}, one point at a time and in doubles. */
public interface BasisDraws {
  /** A draw from φ² dω for the function with this index. */
  double[] draw(int index, Rng rng);

  /** The feature map of the functions with these increasing indices, for use on one thread. */
  Features features(int[] indices);

  /** A feature vector's direction. */
  @FunctionalInterface
  interface Features {
    /**
     * Fills {@code out} with the functions at x, times any common factor that keeps them in range.
     */
    void at(double[] x, double[] out);
  }
}
