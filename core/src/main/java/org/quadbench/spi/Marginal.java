package org.quadbench.spi;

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

  /** A draw from the measure. */
  default double draw(Rng rng) {
    return quantile(rng.uniform());
  }

  /** The uniform measure on [0, 1]. */
  record Uniform() implements Marginal {
    @Override
    public double lower() {
      return 0;
    }

    @Override
    public double upper() {
      return 1;
    }

    @Override
    public double quantile(double u) {
      return u;
    }

    @Override
    public double density(double x, double fromLower, double fromUpper) {
      return 1;
    }
  }
}
