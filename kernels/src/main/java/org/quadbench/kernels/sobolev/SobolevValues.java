package org.quadbench.kernels.sobolev;

import java.util.Arrays;
import org.quadbench.kernels.axis.Cached;
import org.quadbench.kernels.product.AxisValues;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/** The periodic Sobolev kernel as a polynomial of degree s in u = t(1−t), where t = |x−y|. */
final class SobolevValues implements AxisValues {
  private final Cached<Real[]> coefficients;

  /** The coefficients in doubles, with zeros up to degree 3. */
  private final double[] rounded;

  SobolevValues(Sobolev axis) {
    coefficients = new Cached<>(precision -> coefficients(axis, precision));
    double[] c = Precision.DOUBLE.of(coefficients.at(Precision.DOUBLE)).toDoubles();
    rounded = Arrays.copyOf(c, Math.max(4, c.length));
  }

  @Override
  public Reals at(Points x, Points y) {
    Reals t = x.axis(0).minus(y.axis(0)).abs();
    return t.minus(t.times(t)).polynomial(coefficients.at(x.precision()));
  }

  @Override
  public void multiply(double x, double[] y, int from, int to, double[] out) {
    if (rounded.length == 4) {
      multiplyByCubic(x, y, from, to, out);
      return;
    }
    for (int j = from; j < to; j++) {
      double t = Math.abs(y[j] - x);
      double u = t - t * t;
      double sum = 0;
      for (int k = rounded.length - 1; k >= 0; k--) {
        sum = sum * u + rounded[k];
      }
      out[j] *= sum;
    }
  }

  /** Without an inner loop, this one is vectorised. */
  private void multiplyByCubic(double x, double[] y, int from, int to, double[] out) {
    double c0 = rounded[0];
    double c1 = rounded[1];
    double c2 = rounded[2];
    double c3 = rounded[3];
    for (int j = from; j < to; j++) {
      double t = Math.abs(y[j] - x);
      double u = t - t * t;
      out[j] *= ((c3 * u + c2) * u + c1) * u + c0;
    }
  }

  /** Those of 1, u, …, u^s. */
  Real[] coefficients(Precision precision) {
    return coefficients.at(precision);
  }

  @Override
  public double[] representative(double[] x) {
    return x[0] == 1 || x[0] == 0 ? new double[] {0} : x;
  }

  /**
   * P_s = 2 Σ j^−2s cos 2πjt has P_s″ = −4π² P_{s−1}, P_0 = −1 and P_s(0) = 2ζ(2s), and the second
   * derivative of u^k is k(k−1) u^(k−2) − 2k(2k−1) u^(k−1).
   */
  private static Real[] coefficients(Sobolev axis, Precision wanted) {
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
