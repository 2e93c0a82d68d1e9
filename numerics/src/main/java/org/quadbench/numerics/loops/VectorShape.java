package org.quadbench.numerics.loops;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vectors that the twins use: four doubles, or two on a processor that has no more.
 *
 * <p>On Java 17 a vector stays in a register only within one method, and not through the API's
 * operations with a plain double. So the twins share no helpers, and broadcast every constant.
 */
final class VectorShape {
  static final VectorSpecies<Double> SPECIES =
      DoubleVector.SPECIES_PREFERRED.length() >= 4
          ? DoubleVector.SPECIES_256
          : DoubleVector.SPECIES_128;

  static final int LANES = SPECIES.length();

  private VectorShape() {}
}
