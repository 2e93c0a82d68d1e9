package org.quadbench.kernels.axis;

import java.util.Arrays;
import java.util.function.Function;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.vocabulary.PairMeans;

/**
 * The {@link PairMeans} of a kernel on [0, 1] that is the mean of k(x,x) and k(y,y) plus a
 * polynomial in r = |x − y|. They follow from the moments of r.
 */
public final class DistanceMeans implements PairMeans {
  private final Cached<Real[]> coefficients;

  /** Takes ∫ k(x,x) dx, and then the coefficients of r, r², …. */
  public DistanceMeans(Function<Precision, Real[]> coefficients) {
    this.coefficients = new Cached<>(coefficients);
  }

  /**
   * Without the tent r is t, or 1 − t with the probability t. With it r is τ = 2t, or with the
   * probability τ is uniform below τ.
   */
  @Override
  public Reals atShift(Reals t, boolean tent) {
    Real[] c = coefficients.at(t.precision());
    if (!tent) {
      Reals rest = t.negate().plus(1);
      return rest.times(t.polynomial(c)).plus(t.times(rest.polynomial(c)));
    }
    // E r^k = τ^k − τ^(k+1) k/(k + 1)
    Real[] mean = Arrays.copyOf(c, c.length + 1);
    mean[c.length] = t.precision().real(0);
    for (int k = 1; k < c.length; k++) {
      mean[k + 1] = mean[k + 1].minus(c[k].times(k).dividedBy(k + 1));
    }
    return t.times(2).polynomial(mean);
  }

  /** E r^k = 2/((k + 1)(k + 2) n^k). */
  @Override
  public Real withinCell(int n, Precision precision) {
    Real[] c = coefficients.at(precision);
    Real sum = precision.real(0);
    for (int k = c.length - 1; k >= 0; k--) {
      sum = sum.dividedBy(n).plus(c[k].dividedBy((k + 1) * (k + 2) / 2.0));
    }
    return sum;
  }
}
