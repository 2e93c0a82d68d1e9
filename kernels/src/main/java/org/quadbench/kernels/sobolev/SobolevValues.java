package org.quadbench.kernels.sobolev;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;

/** The periodic Sobolev kernel as a polynomial of degree s in u = t(1−t), where t = |x−y|. */
final class SobolevValues {
  private SobolevValues() {}

  /**
   * The coefficients of 1, u, …, u^s. P_s = 2 Σ j^−2s cos 2πjt has P_s″ = −4π² P_{s−1}, P_0 = −1
   * and P_s(0) = 2ζ(2s), and the second derivative of u^k is k(k−1) u^(k−2) − 2k(2k−1) u^(k−1).
   */
  static Real[] coefficients(Sobolev axis, Precision wanted) {
    // Each order multiplies the rounding errors by up to 4.
    Precision precision = new Precision(wanted.bits() + 64);
    Real fourPiSquared = precision.pi().pow(2).scalb(2);
    Real[] lower = {precision.real(-axis.weight())};
    for (int s = 1; s <= axis.order(); s++) {
      Real[] c = new Real[s + 1];
      for (int k = s; k >= 1; k--) {
        Real above = k == s ? precision.real(0) : c[k + 1].times(k * (k + 1.0));
        c[k] = fourPiSquared.times(lower[k - 1]).plus(above).dividedBy(2.0 * k * (2 * k - 1));
      }
      c[0] = Zeta.tail(2 * s, 1, precision).times(2 * axis.weight());
      lower = c;
    }
    lower[0] = lower[0].plus(1);
    return lower;
  }
}
