package org.quadbench.vocabulary;

import java.util.Optional;
import org.quadbench.spi.Law;

/** The laws of nodes that samplers state, and that estimators and kernels have theorems for. */
public final class KnownLaws {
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

  private KnownLaws() {}
}
