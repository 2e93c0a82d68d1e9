package org.quadbench.sphere;

import java.math.BigInteger;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Sequence;
import org.quadbench.spi.Spectrum;

/**
 * The 2l + 1 harmonics of degree l have the eigenvalue σ_l = V·|(1−s)_l|/(1+s)_l, in rising
 * factorials.
 */
final class DistanceSpectrum implements Spectrum {
  private final double s;
  private final Sequence byDegree = Sequence.recurrent(this::sigma);

  DistanceSpectrum(double smoothness) {
    this.s = smoothness;
  }

  @Override
  public Real eigenvalue(int index, Precision precision) {
    return ofDegree(Harmonics.degree(index), precision);
  }

  Real ofDegree(int degree, Precision precision) {
    return byDegree.at(degree, precision);
  }

  private Real sigma(int l, List<Real> earlier, Precision precision) {
    return l == 0
        ? precision.real(2).log().times(2 * s - 2).exp().dividedBy(s)
        : earlier.get(l - 1).times(ratio(l - 1, precision));
  }

  /** σ_{l+1}/σ_l. */
  private Real ratio(int l, Precision precision) {
    return precision.real(l + 1).plus(-s).abs().dividedBy(precision.real(l + 1).plus(s));
  }

  @Override
  public Real tail(int count, int power, Precision precision) {
    int next = Harmonics.degree(count) + 1;
    Real rest = ofDegree(next - 1, precision).pow(power).times((double) next * next - count);
    // For the first power the sum telescopes.
    Real whole =
        power == 1
            ? precision.real(next).plus(s).times(next).dividedBy(s - 1)
            : relativeSum(next, power, precision);
    return rest.plus(whole.times(ofDegree(next, precision).pow(power)));
  }

  /**
   * Σ (2l+1)(σ_l/σ_first)^power over l ≥ first, by Levin's u-transform. The sum from l on is l·a_l
   * times a series in 1/l, where a_l is its first term, and the K-th difference of l^(K−1) times
   * that series all but vanishes.
   */
  private Real relativeSum(int first, int power, Precision precision) {
    int order = precision.bits() / 4 + 8;
    int start = first + 2 * order + 4 * power;
    // The differences lose about log₂ l bits each.
    Precision wide =
        new Precision(
            precision.bits() + 64 + order * (2 + Math.getExponent((double) start + order)));
    Real sigma = wide.real(1);
    Real sum = wide.real(0);
    Real above = wide.real(0);
    Real below = wide.real(0);
    BigInteger binomial = BigInteger.ONE;
    for (int l = first; l <= start + order; l++) {
      Real term = sigma.times(2.0 * l + 1);
      if (l >= start) {
        Real weight = wide.real(binomial).times(wide.real(l).pow(order - 2)).dividedBy(term);
        above = above.plus(weight.times(sum));
        below = below.plus(weight);
        binomial =
            binomial
                .multiply(BigInteger.valueOf((long) l - start - order))
                .divide(BigInteger.valueOf(l - start + 1L));
      }
      sum = sum.plus(term);
      sigma = sigma.times(ratio(l, wide).pow(power));
    }
    return above.dividedBy(below);
  }
}
