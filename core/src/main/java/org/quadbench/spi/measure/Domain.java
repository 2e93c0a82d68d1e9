package org.quadbench.spi.measure;

import java.util.List;
import java.util.Optional;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Kernel;

/**
 * A set of points with a probability measure on it. Equal domains must give equal draws, and share
 * them. A domain offers more by implementing more, such as {@link CubeMap}.
 */
public interface Domain {
  /** The number of coordinates of a point. */
  int dimension();

  /** A bound from below on one coordinate, which may be infinite. */
  double lower(int axis);

  /** A bound from above on one coordinate, which may be infinite. */
  double upper(int axis);

  /** Whether a finite point within those bounds belongs to the set. */
  default boolean contains(double[] x) {
    return true;
  }

  /** Whether every point within the bounds does, so that {@link #contains} need not be asked. */
  default boolean isBox() {
    return false;
  }

  /** A draw from the measure. */
  double[] draw(Rng rng);

  /** The same n times in turn, as an array for each coordinate. */
  default double[][] draw(int n, Rng rng) {
    double[][] axes = Rows.zeros(dimension(), n);
    for (int i = 0; i < n; i++) {
      double[] x = draw(rng);
      for (int a = 0; a < axes.length; a++) {
        axes[a][i] = x[a];
      }
    }
    return axes;
  }

  /**
   * What the domain offers of this type, such as {@link Atoms}: by default, itself if it is one.
   */
  default <T> Optional<T> find(Class<T> offer) {
    return offer.isInstance(this) ? Optional.of(offer.cast(this)) : Optional.empty();
  }

  /** A kernel on this domain, with all that the domain can work out from its values. */
  default Kernel complete(Kernel kernel) {
    return kernel;
  }

  /** What the user should know of how it was made, a line each. */
  default List<String> notes() {
    return List.of();
  }
}
