package org.quadbench.numerics.linear;

import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;

/** The error in an array, from a bound on that of each entry. */
public final class Entrywise implements Uncertainty {
  private final Supplier<Reals> typical;
  private final double[] bounds;

  private Entrywise(Reals values, Reals better, Reals typical) {
    this(values, better, typical.toDoubles(), () -> typical);
  }

  /** Takes a typical error, which is seldom needed, and its entries up to their signs. */
  private Entrywise(Reals values, Reals better, double[] errors, Supplier<Reals> typical) {
    this.typical = typical;
    bounds = values.toDoubles();
    double epsilon = values.precision().epsilon();
    // Only in arbitrary precision is a zero known not to have underflowed.
    boolean arbitrary = values.precision().arbitrary();
    for (int i = 0; i < bounds.length; i++) {
      double underflow = arbitrary && values.isZero(i) && better.isZero(i) ? 0 : 0x1p-1000;
      bounds[i] = Math.abs(errors[i]) + epsilon * Math.abs(bounds[i]) + underflow;
    }
  }

  /** Twice the distance from the same numbers in a higher precision. */
  public static Uncertainty against(Reals values, Reals better) {
    Reals difference = values.to(better.precision()).minus(better);
    return new Entrywise(values, better, difference.times(2).to(values.precision()));
  }

  /** These bounds, which are kept, with errors that may all have the sign of their entry. */
  public static Uncertainty within(Reals values, double[] bounds) {
    return new Entrywise(values, values, bounds, new Once<>(() -> signed(bounds, values))::get);
  }

  private static Reals signed(double[] bounds, Reals values) {
    double[] signed = values.toDoubles();
    for (int i = 0; i < signed.length; i++) {
      signed[i] = Math.copySign(bounds[i], signed[i]);
    }
    return values.precision().of(signed);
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
    Reals sizes = v.to(Precision.DOUBLE).abs();
    return Rows.dot(Storage.high(sizes), bounds, 0, bounds.length);
  }

  @Override
  public double in(ToDoubleFunction<Reals> norm) {
    return norm.applyAsDouble(typical.get());
  }
}
