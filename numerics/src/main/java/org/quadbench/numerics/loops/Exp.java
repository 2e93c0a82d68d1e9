package org.quadbench.numerics.loops;

/**
 * exp x = 2^k exp r, with r = x − k log 2 of at most ½ log 2 in size (Cody and Waite's reduction)
 * and the Taylor series to r¹³. The error is below one unit in the last place. The reduction and
 * the series are loops that Java vectorises. One thread.
 */
final class Exp {
  private static final int CHUNK = 512;
  private static final ThreadLocal<Exp> OWN = ThreadLocal.withInitial(Exp::new);

  /** Adding this rounds to an integer k, and leaves k in the last bits. */
  private static final double ROUND = 0x1.8p52;

  private static final double LOG2_E = 0x1.71547652b82fep0;

  /** The first 32 bits of log 2, whose product with k is exact. */
  private static final double LOG_HIGH = 0x1.62e42feep-1;

  private static final double LOG_LOW = 0x1.a39ef35793c76p-33;

  private final double[] values = new double[CHUNK];
  private final double[] tails = new double[CHUNK];
  private final double[] powers = new double[CHUNK];

  private Exp() {}

  /** out[i] = exp x[i] over {@code from} ≤ i < {@code to}. */
  static void of(double[] x, double[] out, int from, int to) {
    Exp room = OWN.get();
    for (int start = from; start < to; start += CHUNK) {
      int count = Math.min(CHUNK, to - start);
      System.arraycopy(x, start, room.values, 0, count);
      reduce(room.values, room.powers, count);
      tail(room.values, room.tails, count);
      series(room.values, room.tails, count);
      scale(room.values, room.powers, x, out, start, count);
    }
  }

  private static void reduce(double[] values, double[] powers, int count) {
    for (int i = 0; i < count; i++) {
      double x = values[i];
      double rounded = x * LOG2_E + ROUND;
      double k = rounded - ROUND;
      powers[i] = rounded;
      values[i] = (x - k * LOG_HIGH) - k * LOG_LOW;
    }
  }

  /**
   * 1/6! + … + r⁷/13!. Estrin's scheme waits less than Horner's, and one loop for the whole series
   * would be too long to be vectorised.
   */
  private static void tail(double[] values, double[] tails, int count) {
    for (int i = 0; i < count; i++) {
      double r = values[i];
      double r2 = r * r;
      double first = (r * (1.0 / 5040) + 1.0 / 720) + (r * (1.0 / 362_880) + 1.0 / 40_320) * r2;
      double second =
          (r * (1.0 / 39_916_800) + 1.0 / 3_628_800)
              + (r * (1.0 / 6_227_020_800L) + 1.0 / 479_001_600) * r2;
      tails[i] = first + second * (r2 * r2);
    }
  }

  private static void series(double[] values, double[] tails, int count) {
    for (int i = 0; i < count; i++) {
      double r = values[i];
      double r2 = r * r;
      double first = (r * (1.0 / 6) + 1.0 / 2) + (r * (1.0 / 120) + 1.0 / 24) * r2;
      values[i] = ((first + tails[i] * (r2 * r2)) * r2 + r) + 1;
    }
  }

  /** Within the range of normal numbers, k is added to the exponent's bits. */
  private static void scale(
      double[] values, double[] powers, double[] x, double[] out, int start, int count) {
    for (int i = 0; i < count; i++) {
      double argument = x[start + i];
      long k = Double.doubleToRawLongBits(powers[i]);
      out[start + i] =
          Math.abs(argument) < 700
              ? Double.longBitsToDouble(Double.doubleToRawLongBits(values[i]) + (k << 52))
              : nearTheEnds(argument, values[i], (int) k);
    }
  }

  private static double nearTheEnds(double x, double value, int k) {
    if (x < -750) {
      return 0;
    }
    return x > 750 ? Double.POSITIVE_INFINITY : Math.scalb(value, k);
  }
}
