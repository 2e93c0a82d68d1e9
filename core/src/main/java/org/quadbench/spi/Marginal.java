package org.quadbench.spi;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;

/** A probability measure on an interval. Implement it as a record, so that equal ones are equal. */
public interface Marginal {
  /** The lower end of the interval, which may be infinite. */
  double lower();

  /** The upper end of the interval, which may be infinite. */
  double upper();

  /** The inverse distribution function. */
  double quantile(double u);

  /**
   * The density at x, which lies {@code fromLower} and {@code fromUpper} from the ends. The
   * distances keep their relative accuracy where x cannot, for densities that are singular at an
   * end.
   */
  double density(double x, double fromLower, double fromUpper);

  /** The density at x, which is not very near an end. */
  default double density(double x) {
    return density(x, x - lower(), upper() - x);
  }

  /**
   * The inverse distribution function at each element; in doubles unless it is {@link #precise}.
   */
  default Reals quantiles(Reals u) {
    double[] x = u.toDoubles();
    Arrays.setAll(x, i -> quantile(x[i]));
    return u.precision().of(x);
  }

  /** Whether {@link #quantiles} is right to any precision. */
  default boolean precise() {
    return false;
  }

  /** A draw from the measure. */
  default double draw(Rng rng) {
    return quantile(rng.uniform());
  }

  /** The uniform measure on an interval. */
  record Uniform(double lower, double upper) implements Marginal {
    /** On [0, 1]. */
    public Uniform() {
      this(0, 1);
    }

    /** The length of the interval. */
    public Real width(Precision precision) {
      return precision.real(upper).plus(-lower);
    }

    @Override
    public double quantile(double u) {
      // The rounded width may carry the sum past the end.
      return Math.min(upper, lower + u * (upper - lower));
    }

    @Override
    public Reals quantiles(Reals u) {
      return lower == 0 && upper == 1 ? u : u.times(width(u.precision())).plus(lower).min(upper);
    }

    @Override
    public boolean precise() {
      return true;
    }

    @Override
    public double density(double x, double fromLower, double fromUpper) {
      return 1 / (upper - lower);
    }
  }
}
