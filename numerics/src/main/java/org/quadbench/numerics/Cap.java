package org.quadbench.numerics;

/**
 * The limits on arbitrary precision, which keep one step to about a minute. They depend on sizes
 * alone, so that a value has the same status on every machine.
 */
public final class Cap {
  /** The top rung. */
  public static final int BITS = 6144;

  private Cap() {}

  /** Allows a factorisation up to N = 3000 at 192 bits, and up to N = 345 at the top. */
  public static void onFactorisation(int n, Precision precision) {
    onShare((double) n * n * n * products(precision) / 2.7e10, n, precision);
  }

  /** Allows all N² kernel values up to N = 12,000 at 192 bits, and up to N = 468 at the top. */
  public static void onKernelValues(int n, Precision precision) {
    onShare((double) n * n * products(precision) / 1.44e8, n, precision);
  }

  /** Allows 2^24 operations on numbers that are held at 192 bits, and 25,000 at the top. */
  public static void onOperations(double count, Precision precision) {
    onShare(count * products(precision) / 0x1p24, (int) Math.ceil(Math.sqrt(count)), precision);
  }

  /** The cost of a product against that at 192 bits: every digit meets every other. */
  private static double products(Precision precision) {
    double digits = FixedPoint.planes(precision) / 11.0;
    return digits * digits;
  }

  /** A power of two to scale a matrix by. It is small enough that two of them add up in an int. */
  public static int onScale(long power) {
    if (Math.abs(power) >= 1 << 30) {
      throw new Imprecise("a matrix has entries beyond 2^±10⁹", -1, true);
    }
    return (int) power;
  }

  /** Ends the ladder where a step on n nodes takes more than its whole allowance. */
  public static void onShare(double share, int n, Precision precision) {
    if (precision.arbitrary() && share > 1) {
      throw new Imprecise(n + " nodes at " + precision.bits() + " bits are past the cap", -1, true);
    }
  }
}
