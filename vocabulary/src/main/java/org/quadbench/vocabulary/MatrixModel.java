package org.quadbench.vocabulary;

import org.quadbench.numerics.Rng;
import org.quadbench.spi.Nodes;

/** A fast exact draw of the projection DPP of the first n basis functions. */
@FunctionalInterface
public interface MatrixModel {
  /** The n nodes. */
  Nodes draw(int n, Rng rng);
}
