package org.quadbench.spi;

import java.util.Optional;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;

/**
 * The Gram matrix of a kernel k = 1 + k₀ with ∫ k₀(x,y) dω(y) = 0, without its entries: products
 * and solves in doubles, in about N operations. Keeping the constant apart avoids the cancellation
 * that otherwise needs double-doubles.
 */
@FunctionalInterface
public interface CentredGram {
  /** For one thread; empty where the matrix would do better. */
  Optional<Operator> on(Points x);

  /** K = 11ᵀ + K₀ on one node set. */
  interface Operator {
    /** K₀ w and wᵀK₀ w. */
    Form form(Reals w);

    /** About K⁻¹ b, for distinct nodes. The caller measures the residual. */
    Reals solve(Reals b);
  }

  /** The product K₀ w, to a few ε·Σ|w|, and wᵀK₀ w with an estimate from above of its error. */
  record Form(Reals product, double value, double error) {}
}
