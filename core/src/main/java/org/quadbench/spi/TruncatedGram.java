package org.quadbench.spi;

import java.util.Optional;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.linear.Symmetric;

/** Φᵀ diag(γ) Φ in doubles, in far fewer operations than that product takes. */
@FunctionalInterface
public interface TruncatedGram {
  /** The matrix, with errors of a few ε·Σγ; empty for a γ that the structure does not cover. */
  Optional<Symmetric> of(double[] gamma, Points x);
}
