package org.quadbench.kernels.sobolev;

import java.util.Arrays;
import org.quadbench.kernels.axis.DistanceMeans;
import org.quadbench.kernels.axis.GuardBits;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.theory.PairMeans;

/** The {@link PairMeans} of the periodic Sobolev kernel, which no shift changes. */
final class PeriodicMeans implements PairMeans {
  private final SobolevValues values;
  private final DistanceMeans byMoments;

  PeriodicMeans(SobolevValues values) {
    this.values = values;
    byMoments = new DistanceMeans(precision -> inPowersOfR(values.coefficients(precision)));
  }

  /** Σ c_k u^k with u = r − r², by Horner's rule on polynomials. */
  private static Real[] inPowersOfR(Real[] c) {
    Real[] p = new Real[2 * c.length - 1];
    Arrays.fill(p, c[0].times(0));
    for (int k = c.length - 1; k >= 0; k--) {
      for (int power = p.length - 1; power >= 1; power--) {
        p[power] = power == 1 ? p[0] : p[power - 1].minus(p[power - 2]);
      }
      p[0] = c[k];
    }
    return p;
  }

  @Override
  public Reals atShift(Reals t, boolean tent) {
    if (!tent) {
      return t.minus(t.square()).polynomial(values.coefficients(t.precision()));
    }
    // The powers of r alternate, and reach e^2π.
    return byMoments.atShift(t.to(GuardBits.against(10, t.precision())), true).to(t.precision());
  }

  @Override
  public Real withinCell(int n, Precision precision) {
    return byMoments.withinCell(n, precision);
  }
}
