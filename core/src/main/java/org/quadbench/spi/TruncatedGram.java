package org.quadbench.spi;

import java.util.Optional;
import java.util.function.Function;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Symmetric;

/** Φᵀ diag(γ) Φ in doubles, in fewer operations than the product takes. */
@FunctionalInterface
public interface TruncatedGram {
  /**
   * Prepares for many node sets. The function gives Σ_m γ_m φ_m(x_i) φ_m(x_j), with an error of a
   * few ε·Σγ. Empty for a γ that the structure does not cover.
   */
  Optional<Function<Points, Symmetric>> prepare(double[] gamma);
}
