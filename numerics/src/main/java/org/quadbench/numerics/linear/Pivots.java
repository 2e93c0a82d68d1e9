package org.quadbench.numerics.linear;

import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;

/** Says when a factorisation has lost a pivot in rounding. */
final class Pivots {
  /** A pivot with fewer significant bits than this is lost. */
  private static final int PIVOT_BITS = 12;

  private final long[] magnitudes;
  private final Precision precision;
  private final boolean maybeSingular;

  /** Takes about log₂ of the size of each pivot, had nothing cancelled. */
  Pivots(long[] magnitudes, Precision precision, boolean maybeSingular) {
    Cap.onFactorisation(magnitudes.length, precision);
    this.magnitudes = magnitudes;
    this.precision = precision;
    this.maybeSingular = maybeSingular;
  }

  /** Throws {@link Imprecise} if pivot i, of about 2^magnitude, is lost. */
  void check(int i, long magnitude) {
    require(
        i,
        magnitude > Math.max(magnitudes[i] - precision.bits() + PIVOT_BITS, Real.ZERO_MAGNITUDE));
  }

  /** Throws {@link Imprecise} unless pivot i is sound. */
  void require(int i, boolean sound) {
    if (!sound) {
      throw new Imprecise(
          "pivot " + (i + 1) + " of " + magnitudes.length + " vanishes",
          maybeSingular ? i : -1,
          false);
    }
  }
}
