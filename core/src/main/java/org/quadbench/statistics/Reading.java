package org.quadbench.statistics;

/**
 * A computed number.
 *
 * @param value NaN if there is none
 * @param error an estimate from above of its absolute error: 0 if it has the promised six digits,
 *     and infinite if it could be anything
 */
public record Reading(double value, double error) {
  /** What the status {@code ok} promises of a value, relative to its size. */
  static final double ACCURACY = 1e-6;

  /** An error that is not known is infinite. */
  public Reading {
    error = Double.isNaN(value) || Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
  }

  /** Whether both numbers have the same bits. It is {@code equals}, but quick from the start. */
  public boolean sameAs(Reading other) {
    return Double.compare(value, other.value) == 0 && error == other.error;
  }
}
