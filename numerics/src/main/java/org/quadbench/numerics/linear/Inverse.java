package org.quadbench.numerics.linear;

import org.quadbench.numerics.Reals;

/** A way to solve with a square matrix A. */
@FunctionalInterface
interface Inverse {
  /** A⁻¹ b. */
  Reals solve(Reals b);

  /** A⁻ᵀ b, which by default is that of a symmetric matrix. */
  default Reals solveTransposed(Reals b) {
    return solve(b);
  }
}
