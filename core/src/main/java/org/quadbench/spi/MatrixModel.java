package org.quadbench.spi;

import org.quadbench.numerics.Rng;

/** A fast exact draw of the projection DPP of the first n basis functions. */
@FunctionalInterface
public interface MatrixModel {
  /** The n nodes, one a row. */
  double[][] draw(int n, Rng rng);
}
