package org.quadbench.spi.gram;

import java.util.Optional;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;

/** A kernel's offer of a {@link Gram} operator that is cheaper than the dense matrix. */
@FunctionalInterface
public interface FastGram {
  /** The operator, or empty for nodes or a precision that this offer does not serve. */
  Optional<Gram> on(Nodes nodes, Precision precision);

  /** What a product takes on n nodes of this sampler; empty unless it serves on every rung. */
  default Optional<Work> product(Sampler sampler, int n) {
    return Optional.empty();
  }

  /** The same for a solve. */
  default Optional<Work> solve(Sampler sampler, int n) {
    return Optional.empty();
  }

  /** The same for the least wce2 of this target, where that needs no weights. */
  default Optional<Work> least(Sampler sampler, Target target, int n) {
    return Optional.empty();
  }
}
