package org.quadbench.kernels.axis;

import org.quadbench.numerics.Precision;

/** Working precisions for formulas that lose bits. */
public final class GuardBits {
  private GuardBits() {}

  /** The cheapest precision whose results are right to {@code wanted} after losing some bits. */
  public static Precision against(int lostBits, Precision wanted) {
    // The ε of double-doubles already allows for four lost bits.
    return !wanted.arbitrary() && wanted.bits() + lostBits <= 110
        ? Precision.DOUBLE_DOUBLE
        : new Precision(wanted.bits() + lostBits);
  }
}
