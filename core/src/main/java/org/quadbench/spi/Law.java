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

  /** Independent draws from ω. */
  public static final Law INDEPENDENT = new Law("independent");

  /** Independent draws from the density that comes with the nodes. */
  public static final Law WITH_DENSITY = new Law("independent, with a density");

  /** The projection DPP of the first N basis functions. */
  public static final Law PROJECTION_DPP = new Law("projection DPP", Optional.empty(), true);

  /** Density proportional to det K. */
  public static final Law VOLUME = new Law("volume sampling", Optional.empty(), true);

  /** The midpoints of equal cells. */
  public static final Law MIDPOINTS = new Law("midpoints");

  /** A law that is known by its name alone. */
  public Law(String name) {
    this(name, Optional.empty(), false);
  }

  /** The law of a randomised point set. */
  public static Law ofUniformNodes(String name, UniformNodes means) {
    return new Law(name, Optional.of(means), false);
  }
}
