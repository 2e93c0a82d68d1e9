package org.quadbench.spi;

/** A distribution of nodes that theorems speak of. */
public record Law(String name) {
  /** None that is known. */
  public static final Law UNKNOWN = new Law("unknown");

  /** Independent draws from ω. */
  public static final Law INDEPENDENT = new Law("independent");

  /** Independent draws from the density that comes with the nodes. */
  public static final Law WITH_DENSITY = new Law("independent, with a density");

  /** The projection DPP of the first N basis functions. */
  public static final Law PROJECTION_DPP = new Law("projection DPP");

  /** Density proportional to det K. */
  public static final Law VOLUME = new Law("volume sampling");

  /** The midpoints of equal cells. */
  public static final Law MIDPOINTS = new Law("midpoints");
}
