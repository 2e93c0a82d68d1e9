package org.quadbench.spi;

import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;

/** The product with the Gram matrix in much less than N² operations, at any precision. */
@FunctionalInterface
public interface GramProduct {
  /** Σ_j k(x_i, x_j) w_j for each i, with an error of a few ε·Σ|w_j|·k(x,x). */
  Reals times(Points x, Reals w);
}
