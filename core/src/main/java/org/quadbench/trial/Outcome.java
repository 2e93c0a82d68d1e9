package org.quadbench.trial;

import org.quadbench.spi.NoRule;
import org.quadbench.spi.Status;

/**
 * One value of one trial.
 *
 * @param cause empty unless it failed
 * @param error 0 if it is ok, and otherwise an estimate from above of its error, which may be
 *     infinite
 */
public record Outcome(double value, Status status, String cause, double error) {
  /** With no estimate of the error. */
  public Outcome(double value, Status status, String cause) {
    this(value, status, cause, status == Status.OK ? 0 : Double.POSITIVE_INFINITY);
  }

  /** No value, for the reason that a plugin's exception gives. */
  public static Outcome failed(Throwable cause) {
    String text = cause instanceof NoRule ? String.valueOf(cause.getMessage()) : cause.toString();
    return new Outcome(Double.NaN, Status.FAILED, text);
  }
}
