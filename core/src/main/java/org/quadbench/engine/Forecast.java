package org.quadbench.engine;

import java.util.function.LongSupplier;

/** How far one trial in progress is: by what it reports, and by the clock since its last report. */
final class Forecast {
  /** What turns an estimate of cost into one of time, until something has been measured. */
  static final double OPERATIONS_A_SECOND = 1e9;

  private final LongSupplier nanos;
  private final double cost;
  private final long start;
  private double spent;
  private long reported;

  Forecast(double cost, LongSupplier nanos) {
    this.nanos = nanos;
    this.cost = cost;
    start = nanos.getAsLong();
    reported = start;
  }

  synchronized void spent(double operations) {
    spent = Math.min(operations, cost);
    reported = nanos.getAsLong();
  }

  /**
   * The operations done so far. Work that is silent for longer than foretold is taken to be half
   * done, so the time left grows with it and never reads zero.
   */
  synchronized double done() {
    double speed = spent > 0 && reported > start ? spent / seconds(start, reported) : 0;
    double silent = seconds(reported, nanos.getAsLong());
    return spent + Math.min(silent * (speed > 0 ? speed : OPERATIONS_A_SECOND), (cost - spent) / 2);
  }

  private static double seconds(long from, long to) {
    return (double) (to - from) / 1e9;
  }
}
