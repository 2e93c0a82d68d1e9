package org.quadbench.trial;

import org.quadbench.spi.NoRule;
import org.quadbench.spi.Status;

/** One value of one trial. The cause is empty unless it failed. */
public record Outcome(double value, Status status, String cause) {
  /** No value, for the reason that a plugin's exception gives. */
  public static Outcome failed(Throwable cause) {
    String text = cause instanceof NoRule ? String.valueOf(cause.getMessage()) : cause.toString();
    return new Outcome(Double.NaN, Status.FAILED, text);
  }
}
