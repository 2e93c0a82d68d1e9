package org.quadbench.numerics;

/**
 * The limits on arbitrary precision, which keep one step to about a minute. They depend on sizes
 * alone, so that a value has the same status on every machine.
 */
public final class Cap {
  /** The top rung. */
  public static final int BITS = 6144;

  private Cap() {}

  /** Allows a factorisation up to N = 1032 at 192 bits, and up to N = 182 at the top. */
  public static void onFactorisation(int n, Precision precision) {
    double width = precision.bits() / 192.0;
    check((double) n * n * n * width * Math.sqrt(width) / 1.1e9, n, precision);
  }

  /** Allows all N² kernel values up to N = 4096 at 192 bits, and up to N = 304 at the top. */
  public static void onKernelValues(int n, Precision precision) {
    double width = precision.bits() / 192.0;
    check((double) n * n * width * Math.sqrt(width) / 0x1p24, n, precision);
  }

  /** Allows 2^24 operations of about a kernel value each at 192 bits, and 90,000 at the top. */
  public static void onOperations(double count, Precision precision) {
    onKernelValues((int) Math.ceil(Math.sqrt(count)), precision);
  }

  private static void check(double share, int n, Precision precision) {
    if (precision.arbitrary() && share > 1) {
      throw new Imprecise(n + " nodes at " + precision.bits() + " bits are past the cap", -1, true);
    }
  }
}
