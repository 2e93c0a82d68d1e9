package org.quadbench.kernels.sobolev;

import java.util.Arrays;
import org.quadbench.kernels.axis.DistanceMeans;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.vocabulary.PairMeans;

/** The {@link PairMeans} of the periodic Sobolev kernel, which no shift changes. */
final class PeriodicMeans implements PairMeans {
  /** The coefficients of {@link SobolevValues}. */
  private final Cached<Real[]> inU;

  private final DistanceMeans byMoments;

  PeriodicMeans(Cached<Real[]> inU) {
    this.inU = inU;
    byMoments = new DistanceMeans(precision -> inPowersOfR(inU.at(precision)));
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
      return t.minus(t.square()).polynomial(inU.at(t.precision()));
    }
    // The powers of r alternate, and reach e^2π.
    return byMoments.atShift(t.to(t.precision().guardedAgainst(10)), true).to(t.precision());
  }

  @Override
  public Real withinCell(int n, Precision precision) {
    return byMoments.withinCell(n, precision);
  }
}
