package org.quadbench.kernels.gaussian;

import org.quadbench.kernels.axis.Cached;
import org.quadbench.kernels.product.AxisValues;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/** k(x,y) = exp(c (x−y)²), with c = −1/2ℓ². */
final class GaussianValues implements AxisValues {
  private final Cached<Real> exponent;
  private final double c;

  GaussianValues(Cached<Real> exponent) {
    this.exponent = exponent;
    c = exponent.at(Precision.DOUBLE).doubleValue();
  }

  @Override
  public Reals at(Points x, Points y) {
    return Gaussian.bell(x.axis(0).minus(y.axis(0)), exponent);
  }

  @Override
  public boolean addExponent(double x, double[] y, int from, int to, double[] out) {
    double factor = c;
    for (int j = from; j < to; j++) {
      out[j] += (y[j] - x) * (y[j] - x) * factor;
    }
    return true;
  }

  @Override
  public boolean rootIsSquare() {
    return true;
  }
}
