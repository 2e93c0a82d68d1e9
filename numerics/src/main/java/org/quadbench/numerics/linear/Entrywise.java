package org.quadbench.numerics.linear;

import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;

/** The error in an array, from a bound on that of each entry. */
public final class Entrywise implements Uncertainty {
  private final Reals typical;
  private final double[] bounds;

  private Entrywise(Reals values, Reals better, Reals typical) {
    this.typical = typical;
    bounds = new double[values.size()];
    double epsilon = values.precision().epsilon();
    // Only in arbitrary precision is a zero known not to have underflowed.
    boolean arbitrary = values.precision().arbitrary();
    for (int i = 0; i < bounds.length; i++) {
      double underflow = arbitrary && values.isZero(i) && better.isZero(i) ? 0 : 0x1p-1000;
      bounds[i] = Math.abs(typical.at(i)) + epsilon * Math.abs(values.at(i)) + underflow;
    }
  }

  /** Twice the distance from the same numbers in a higher precision. */
  public static Uncertainty against(Reals values, Reals better) {
    Reals difference = values.to(better.precision()).minus(better);
    return new Entrywise(values, better, difference.times(2).to(values.precision()));
  }

  /** These bounds, with errors that may all have the sign of their entry. */
  public static Uncertainty within(Reals values, double[] bounds) {
    double[] signed = new double[bounds.length];
    for (int i = 0; i < signed.length; i++) {
      signed[i] = Math.copySign(bounds[i], values.at(i));
    }
    return new Entrywise(values, values, values.precision().of(signed));
  }

  /** A few units in the last place of each entry. */
  public static Uncertainty rounded(Reals values) {
    return relative(values, 3 * values.precision().epsilon());
  }

  /** The same relative error in each entry, which may be beyond the range of doubles. */
  public static Uncertainty relative(Reals values, double error) {
    return new Entrywise(values, values, values.times(error));
  }

  @Override
  public double norm() {
    return Rows.norm(bounds);
  }

  @Override
  public double along(Reals v, double enough) {
    return Rows.dot(v.abs().toDoubles(), bounds, 0, bounds.length);
  }

  @Override
  public double in(ToDoubleFunction<Reals> norm) {
    return norm.applyAsDouble(typical);
  }
}
