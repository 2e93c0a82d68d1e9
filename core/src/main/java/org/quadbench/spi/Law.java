package org.quadbench.spi;

import java.util.Optional;
import org.quadbench.spi.theory.UniformNodes;

/**
 * A distribution of nodes that theorems speak of.
 *
 * @param uniformNodes present for a randomised point set, whose nodes each have the law ω
 * @param spectral whether it is drawn from the kernel's eigenpairs
 */
public record Law(String name, Optional<UniformNodes> uniformNodes, boolean spectral) {
  /** None that is known. */
  public static final Law UNKNOWN = new Law("unknown");

  /** A law that is known by its name alone. */
  public Law(String name) {
    this(name, Optional.empty(), false);
  }

  /** The law of a randomised point set. */
  public static Law ofUniformNodes(String name, UniformNodes means) {
    return new Law(name, Optional.of(means), false);
  }
}
