package org.quadbench.statistics;

import org.quadbench.spi.Status;

/**
 * What one trial gave. An error is an estimate from above of a number's absolute error: 0 if it has
 * the promised six digits, and infinite if it could be anything.
 *
 * @param value NaN if there is none
 * @param term what it adds to the mean, which is its value unless it has a companion draw
 * @param cause empty unless it failed
 */
public record Observation(
    int repetition,
    Status status,
    double value,
    double error,
    double term,
    double termError,
    String cause) {
  /** What the status {@code ok} promises of a value, relative to its size. */
  public static final double ACCURACY = 1e-6;

  /** An error that is not known is infinite. */
  public Observation {
    error = Double.isNaN(value) || Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    termError =
        Double.isNaN(term) || Double.isNaN(termError) ? Double.POSITIVE_INFINITY : termError;
  }

  /** A trial without a companion draw. */
  public Observation(int repetition, Status status, double value, double error) {
    this(repetition, status, value, error, value, error, "");
  }

  /** Whether its term differs from its value. */
  public boolean hasCompanion() {
    return Double.compare(value, term) != 0 || error != termError;
  }

  /** Whether it has no value, for the reason in {@link #cause}. */
  public boolean failed() {
    return status == Status.FAILED;
  }
}
