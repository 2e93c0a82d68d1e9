package org.quadbench.numerics.loops;

/**
 * exp x = 2^k exp r, with r = x − k log 2 of at most ½ log 2 in size (Cody and Waite's reduction)
 * and the Taylor series to r¹³. The error is below one unit in the last place. It has no branch and
 * no table, so that vector instructions can follow it step by step.
 */
final class Exp {
  /** Beyond this, the exponential is zero or infinite. */
  static final double REACH = 750;

  /** Adding this rounds to an integer k, and leaves the exponent field of 2^k in the last bits. */
  static final double ROUND = 0x1.8p52 + 1023;

  static final double LOG2_E = 0x1.71547652b82fep0;

  /** The first 32 bits of log 2, whose product with k is exact. */
  static final double LOG_HIGH = 0x1.62e42feep-1;

  static final double LOG_LOW = 0x1.a39ef35793c76p-33;

  // Cj = 1/j!
  static final double C2 = 1.0 / 2;
  static final double C3 = 1.0 / 6;
  static final double C4 = 1.0 / 24;
  static final double C5 = 1.0 / 120;
  static final double C6 = 1.0 / 720;
  static final double C7 = 1.0 / 5040;
  static final double C8 = 1.0 / 40_320;
  static final double C9 = 1.0 / 362_880;
  static final double C10 = 1.0 / 3_628_800;
  static final double C11 = 1.0 / 39_916_800;
  static final double C12 = 1.0 / 479_001_600;
  static final double C13 = 1.0 / 6_227_020_800L;

  private Exp() {}

  static double of(double argument) {
    double x = Math.abs(argument) > REACH ? Math.copySign(REACH, argument) : argument;
    double k = (x * LOG2_E + ROUND) - ROUND;
    double r = (x - k * LOG_HIGH) - k * LOG_LOW;
    double r2 = r * r;
    double r4 = r2 * r2;
    double first = (r * C3 + C2) + (r * C5 + C4) * r2;
    double second = (r * C7 + C6) + (r * C9 + C8) * r2;
    double third = (r * C11 + C10) + (r * C13 + C12) * r2;
    double series = ((first + (second + third * r4) * r4) * r2 + r) + 1;
    // 2^k in two halves, each a normal number, so that a subnormal result is rounded once.
    double half = k * 0.5 + ROUND;
    return series * power(half) * power((k - (half - ROUND)) + ROUND);
  }

  private static double power(double rounded) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) << 52);
  }
}
