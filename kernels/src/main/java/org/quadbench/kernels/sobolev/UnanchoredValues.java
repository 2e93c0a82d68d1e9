package org.quadbench.kernels.sobolev;

import org.quadbench.kernels.axis.Cached;
import org.quadbench.kernels.product.RowFactor;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/**
 * The {@link Unanchored} kernel, with u = r(1 − r), so that B₂(r) = 1/6 − u and B₄(r) = u² − 1/30.
 */
final class UnanchoredValues implements RowFactor {
  private final int order;
  private final double weight;

  /** 1 and the term in r, in powers of u. */
  private final Cached<Real[]> remainder = new Cached<>(this::remainder);

  UnanchoredValues(Unanchored axis) {
    order = axis.order();
    weight = axis.weight();
  }

  private Real[] remainder(Precision precision) {
    Real gamma = precision.real(weight);
    return order == 1
        ? new Real[] {gamma.dividedBy(12).plus(1), gamma.dividedBy(-2)}
        : new Real[] {gamma.dividedBy(720).plus(1), precision.real(0), gamma.dividedBy(-24)};
  }

  /** With a = B₁(x) and b = B₁(y), B₂(x) B₂(y)/4 = (12a² − 1)(12b² − 1)/576. */
  @Override
  public Reals at(Points x, Points y) {
    Precision precision = x.precision();
    Reals a = x.axis(0).plus(-0.5);
    Reals b = y.axis(0).plus(-0.5);
    Reals r = x.axis(0).minus(y.axis(0)).abs();
    Reals k =
        a.times(b).times(weight).plus(r.minus(r.square()).polynomial(remainder.at(precision)));
    if (order == 1) {
      return k;
    }
    Reals second = a.square().times(12).plus(-1).times(b.square().times(12).plus(-1));
    return k.plus(second.times(precision.real(weight).dividedBy(576)));
  }

  /** For one x the first terms are a quadratic in b. */
  @Override
  public void multiply(double x, double[] y, int from, int to, double[] out) {
    double a = x - 0.5;
    double linear = weight * a;
    if (order == 1) {
      double constant = 1 + weight / 12;
      double half = weight / 2;
      for (int j = from; j < to; j++) {
        double r = Math.abs(y[j] - x);
        out[j] *= constant + linear * (y[j] - 0.5) - half * (r - r * r);
      }
    } else {
      double quadratic = weight * (12 * a * a - 1) / 48;
      multiplyAtOrderTwo(x, y, from, to, out, 1 + weight / 720 - quadratic / 12, linear, quadratic);
    }
  }

  private void multiplyAtOrderTwo(
      double x, double[] y, int from, int to, double[] out, double c0, double c1, double c2) {
    double last = weight / 24;
    for (int j = from; j < to; j++) {
      double b = y[j] - 0.5;
      double r = Math.abs(y[j] - x);
      double u = r - r * r;
      out[j] *= c0 + (c1 + c2 * b) * b - last * u * u;
    }
  }
}
