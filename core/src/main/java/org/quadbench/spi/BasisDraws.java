package org.quadbench.spi;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;

/** What the chain rule needs from a {@link Basis}, in doubles. */
public interface BasisDraws {
  /** A draw from φ² dω for the function with this index. */
  double[] draw(int index, Rng rng);

  /** A draw from the mean of φ² dω over the functions with these increasing indices. */
  default double[] drawFromMixture(int[] indices, Rng rng) {
    return draw(indices[rng.nextInt(indices.length)], rng);
  }

  /** Throws {@link NotApplicable} if there cannot be so many functions. */
  default void check(int count) {}

  /** The feature map of the functions with these increasing indices, for use on one thread. */
  Features features(int[] indices);

  /** A feature vector's direction. */
  @FunctionalInterface
  interface Features {
    /**
     * Fills {@code out} with the functions at x, times any common factor that keeps them in range.
     */
    void at(double[] x, double[] out);

    /** From the basis itself, for functions that stay in the range of doubles. */
    static Features of(Basis basis, int[] indices) {
      return new Features() {
        @Override
        public void at(double[] x, double[] out) {
          List<Reals> values = basis.at(indices, Points.of(Precision.DOUBLE, x));
          Arrays.setAll(out, m -> values.get(m).at(0));
        }

        @Override
        public void atAll(double[][] points, double[][] out) {
          List<Reals> values = basis.at(indices, Points.of(Precision.DOUBLE, points));
          for (int m = 0; m < out.length; m++) {
            System.arraycopy(values.get(m).toDoubles(), 0, out[m], 0, points.length);
          }
        }
      };
    }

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
