package org.quadbench.kernels.sobolev;

import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;

/** The Hurwitz zeta function at integers, to any precision. */
public final class Zeta {
  private static final Cached<Real[]> BERNOULLI =
      new Cached<>(precision -> bernoulliOverFactorial((precision.bits() + 24) / 3 + 1, precision));
  private static final int FEW = 42;

  private Zeta() {}

  /** Σ j^−s over j ≥ {@code from} ≥ 1, for s ≥ 2: some terms, and Euler–Maclaurin for the rest. */
  public static Real tail(int s, long from, Precision precision) {
    if (from == 1 && s % 2 == 0 && s <= FEW) {
      // Euler's ζ(2k) = |B_2k| (2π)^2k/(2 (2k)!) needs k numbers, where the series needs thousands.
      Real last = bernoulliOverFactorial(s / 2, precision)[s / 2 - 1];
      return last.abs().times(precision.pi().scalb(1).pow(s)).scalb(-1);
    }
    int bits = precision.bits() + 24;
    Real sum = precision.real(0);
    long j = from;
    // From here on each Euler–Maclaurin term is below π^−2 times the one before.
    for (; 2 * j < (long) s + bits; j++) {
      Real term = precision.real((double) j).pow(-s);
      if (term.magnitude() < sum.magnitude() - bits) {
        return sum;
      }
      sum = sum.plus(term);
    }
    Real x = precision.real((double) j);
    Real power = x.pow(-s);
    sum = sum.plus(power.times(x).dividedBy(s - 1)).plus(power.scalb(-1));
    Real[] bernoulli = BERNOULLI.at(precision);
    Real inverseSquare = x.pow(-2);
    Real derivative = power.times(s).dividedBy(x);
    for (int k = 0; k < bernoulli.length; k++) {
      Real term = bernoulli[k].times(derivative);
      if (term.magnitude() < sum.magnitude() - bits) {
        break;
      }
      sum = sum.plus(term);
      derivative = derivative.times(inverseSquare).times(s + 2.0 * k + 1).times(s + 2.0 * k + 2);
    }
    return sum;
  }

  /** c_k = B_2k/(2k)! from k = 1, by Euler's (2k+1) c_k = −Σ c_i c_{k−i}, where nothing cancels. */
  private static Real[] bernoulliOverFactorial(int count, Precision precision) {
    Real[] c = new Real[count];
    c[0] = precision.real(1).dividedBy(12);
    for (int k = 1; k < c.length; k++) {
      Real sum = precision.real(0);
      for (int i = 0; i < k; i++) {
        sum = sum.plus(c[i].times(c[k - 1 - i]));
      }
      c[k] = sum.dividedBy(-(2.0 * k + 3));
    }
    return c;
  }
}
