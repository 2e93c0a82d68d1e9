package org.quadbench.spi;

import java.util.Optional;

/** The truncated kernel Σ_m γ_m φ_m(x) φ_m(y) in doubles, in far fewer operations than terms. */
@FunctionalInterface
public interface TruncatedGram {
  /** The kernel, with an error of a few ε·Σγ; empty for a γ that the structure does not cover. */
  Optional<KernelValues> of(double[] gamma);
}
