package org.quadbench.spi;

import java.util.List;
import java.util.Optional;
import org.quadbench.numerics.Rng;

/** Chooses nodes for one kernel. Only {@link #draw} is required. */
@FunctionalInterface
public interface Sampler {
  /** Draws n nodes. All randomness comes from {@code rng}. */
  Nodes draw(int n, Rng rng);

  /** Whether draws differ; a sampler that is not random runs once for each size. */
  default boolean random() {
    return true;
  }

  /** Throws {@link NotApplicable} for a size that the sampler does not have. */
  default void check(int n) {}

  /** Whether the nodes come with weights. */
  default boolean weighted() {
    return false;
  }

  /** The type of the {@link Nodes#structure} that every draw has, for estimating the work. */
  default Optional<Class<?>> structure() {
    return Optional.empty();
  }

  /** The law of the nodes, for exact means. */
  default Law law() {
    return Law.UNKNOWN;
  }

  /**
   * All that the draws take from the kernel, such as its measure or its basis. Kernels for which
   * this is {@code equals} share one draw.
   */
  default Object dependsOn() {
    return this;
  }

  /**
   * Sets made elsewhere. If there are any, they take the place of draws: they give the sizes, and
   * sets of one size are its repetitions, in this order.
   */
  default List<Nodes> sets() {
    return List.of();
  }

  /** What one draw takes; by default a little for each node. */
  default Work work(int n) {
    return new Work(256.0 * n, 100.0 * n);
  }
}
