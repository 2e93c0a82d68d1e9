package org.quadbench.spi.measure;

import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.spi.NotApplicable;

/**
 * The distinct points of a measure that has finitely many, such as the rows of a data set. The
 * arrays are shared, and must not be changed.
 */
public interface Atoms {
  /** The points by axis: atom j is the axes[a][j]. */
  double[][] axes();

  /** The probability of each atom. */
  double[] masses();

  /** An atom drawn by its mass. */
  int drawIndex(Rng rng);

  /** The atom at x, or −1 if there is none. */
  int indexOf(double[] x);

  /** The first row of the data that is this atom, counted from 1 and without the header. */
  int rowNumber(int atom);

  /** A kernel's length scale along each axis, by the median distance between the points. */
  double[] medianLengthscales();

  /** The number of atoms. */
  default int size() {
    return masses().length;
  }

  /** Throws {@link NotApplicable} unless there are n distinct nodes to be had. */
  default void requireAtLeast(int n) {
    if (n > size()) {
      throw new NotApplicable("needs N distinct rows, and the data has " + size());
    }
  }

  /** The coordinates of an atom. */
  default double[] point(int atom) {
    return KernelRows.point(axes(), atom);
  }
}
