package org.quadbench.kernels.matern;

import org.quadbench.kernels.axis.Cached;
import org.quadbench.kernels.product.AxisValues;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;

/** k(x,y) = P(r)·exp(−r), with r = λ|x−y| and P = 1, 1 + r or 1 + r + r²/3. */
final class MaternValues implements AxisValues {
  private final Cached<Matern.Constants> constants;
  private final double rate;
  private final int degree;

  MaternValues(Cached<Matern.Constants> constants) {
    this.constants = constants;
    rate = constants.at(Precision.DOUBLE).rate().doubleValue();
    degree = constants.at(Precision.DOUBLE).p().size() - 1;
  }

  @Override
  public Reals at(Points x, Points y) {
    Matern.Constants c = constants.at(x.precision());
    return Matern.damped(c.p(), x.axis(0).minus(y.axis(0)).abs().times(c.rate()));
  }

  @Override
  public boolean addExponent(double x, double[] y, int from, int to, double[] out) {
    double lambda = rate;
    for (int j = from; j < to; j++) {
      out[j] -= Math.abs(y[j] - x) * lambda;
    }
    return true;
  }

  @Override
  public void multiply(double x, double[] y, int from, int to, double[] out) {
    if (degree > 0) {
      double lambda = rate;
      double third = degree == 2 ? 1.0 / 3 : 0;
      for (int j = from; j < to; j++) {
        double r = Math.abs(y[j] - x) * lambda;
        out[j] *= 1 + r * (1 + r * third);
      }
    }
  }
}
