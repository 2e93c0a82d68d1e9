package org.quadbench.kernels.line;

import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Work;

/**
 * What an O(N) step takes for each node. Memory limits it in arbitrary precision, before time does.
 *
 * @param numbers how many it holds at once
 */
public record LineWork(int numbers, int operations) {
  /** The most memory for a step in arbitrary precision. */
  private static final double MOST_BYTES = 1.5e9;

  /** On n nodes, for a step that cancels so little that double-doubles are the most it needs. */
  public Work onLowRungs(int n) {
    return new Work(16.0 * numbers * n, (double) operations * n);
  }

  /** On n nodes, on whichever rung takes the most memory. */
  public Work onAnyRung(int n) {
    // The rungs below the last keep some of their arrays.
    double arbitrary = Math.min(MOST_BYTES, bytes(n, new Precision(768)));
    return new Work(Math.max(24.0 * numbers * n, 1.25 * arbitrary), 4.0 * operations * n);
  }

  /** Ends the ladder where this step on n nodes would not fit. */
  public void require(int n, Precision precision) {
    Cap.onShare(bytes(n, precision) / MOST_BYTES, n, precision);
  }

  private double bytes(int n, Precision precision) {
    return (24 + precision.bits() / 3.0) * numbers * n;
  }
}
