package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.quadbench.kernels.product.Profile.Variable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/**
 * k(x,y) = exp(Σ_a c_a u_a) · Π_a P_a(u_a), with a {@link Profile} for each axis: a product of
 * exponentials is one exponential. {@link #at} is the formula, and the rows are the same in loops.
 */
public record Stationary(List<Profile> axes) implements KernelValues {
  private static final ThreadLocal<DoubleDoubleProfiles> ROWS =
      ThreadLocal.withInitial(DoubleDoubleProfiles::new);

  /** On a line. */
  public static KernelValues of(Profile profile) {
    return new Stationary(List.of(profile));
  }

  /** The product of kernels on a line, which is stationary if they all are, in one variable. */
  static KernelValues product(List<KernelValues> factors) {
    List<Profile> axes =
        factors.stream()
            .flatMap(k -> k instanceof Stationary s ? s.axes.stream() : Stream.empty())
            .toList();
    boolean alike =
        axes.size() == factors.size()
            && axes.stream().map(Profile::variable).distinct().count() == 1;
    return alike ? new Stationary(axes) : ProductValues.of(factors);
  }

  @Override
  public Reals at(Points x, Points y) {
    Reals exponent = null;
    Reals product = null;
    for (int a = 0; a < axes.size(); a++) {
      Profile axis = axes.get(a);
      Reals u = axis.variable().of(x.axis(a).minus(y.axis(a)));
      Profile.Constants c = axis.constants(u.precision());
      if (axis.damped()) {
        exponent = exponent == null ? u.times(c.rate()) : exponent.plus(u.times(c.rate()));
      }
      if (axis.hasPolynomial()) {
        Reals p = u.polynomial(c.polynomial().toArray(Real[]::new));
        product = product == null ? p : product.times(p);
      }
    }
    if (exponent == null) {
      return Objects.requireNonNull(product);
    }
    return product == null ? exponent.exp() : exponent.exp().times(product);
  }

  @Override
  public void row(double[] x, double[][] y, int from, int to, double[] out) {
    boolean damped = axes.get(0).damped();
    Arrays.fill(out, from, to, damped ? 0 : 1);
    if (damped) {
      for (int a = 0; a < x.length; a++) {
        axes.get(a).addExponent(x[a], y[a], from, to, out);
      }
      Rows.exp(out, out, from, to);
    }
    for (int a = 0; a < x.length; a++) {
      axes.get(a).multiply(x[a], y[a], from, to, out);
    }
  }

  @Override
  public void row(Points x, int i, Points y, int from, double[] high, double[] low) {
    ROWS.get().row(axes, x, i, y, from, high, low);
  }

  @Override
  public double[] representative(double[] x) {
    if (axes.get(0).variable() != Variable.PERIODIC) {
      return x;
    }
    double[] point = x;
    for (int a = 0; a < x.length; a++) {
      if (x[a] == 1 || x[a] == 0) {
        point = point.clone();
        point[a] = 0;
      }
    }
    return point;
  }

  @Override
  public boolean rootIsSquare() {
    return axes.get(0).variable() == Variable.SQUARE;
  }

  @Override
  public boolean analytic() {
    return axes.stream().allMatch(axis -> axis.variable() == Variable.SQUARE);
  }
}
