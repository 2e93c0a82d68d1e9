package org.quadbench.spi.theory;

import java.util.OptionalDouble;
import org.quadbench.spi.Kernel;

/** Nodes that each have the law ω but depend on each other, as in a randomised point set. */
@FunctionalInterface
public interface UniformNodes {
  /** The mean wce2 of the weights 1/N for the target {@code one}, where it is known. */
  OptionalDouble equalWeightMean(Kernel kernel, int n);
}
