package org.quadbench.spi;

import org.quadbench.numerics.Rng;

/** What the chain rule needs from a {@link Basis}, in doubles. */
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

    /** Fills {@code out}, which has a row for each function, with a column for each point. */
    default void atAll(double[][] points, double[][] out) {
      double[] column = new double[out.length];
      for (int i = 0; i < points.length; i++) {
        at(points[i], column);
        for (int m = 0; m < column.length; m++) {
          out[m][i] = column[m];
        }
      }
    }
  }
}
