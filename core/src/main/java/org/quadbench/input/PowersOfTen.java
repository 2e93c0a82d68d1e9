package org.quadbench.input;

import java.math.BigDecimal;
import org.quadbench.numerics.loops.Exact;

/**
 * Rounds m·10^e to a double by way of double-doubles. The JDK's parser takes ten times as long on
 * the 17 to 19 digits that programs print, and so does FastDoubleParser, which falls back on it
 * there.
 */
final class PowersOfTen {
  /** Within this range nothing overflows, and no rounding error underflows. */
  private static final int LARGEST = 250;

  /** Filled as they are needed. Threads may compute one twice, and its fields are final. */
  private static final Power[] POWERS = new Power[2 * LARGEST + 1];

  private record Power(double high, double low) {}

  private PowersOfTen() {}

  /**
   * The nearest double, or NaN where that is in doubt.
   *
   * @param m below 10^18
   * @param cut whether digits were cut from the end of m, so that it may be up to 1 too small
   */
  static double times(long m, int e, boolean cut) {
    if (Math.abs(e) > LARGEST) {
      return Double.NaN;
    }
    Power power = POWERS[e + LARGEST];
    if (power == null) {
      BigDecimal exact = BigDecimal.ONE.scaleByPowerOfTen(e);
      double high = Double.parseDouble("1e" + e);
      power = new Power(high, Double.parseDouble(exact.subtract(new BigDecimal(high)).toString()));
      POWERS[e + LARGEST] = power;
    }
    double high = (double) m;
    double low = (double) (m - (long) high);
    double product = high * power.high;
    double rest =
        Exact.productError(high, power.high, product) + (high * power.low + low * power.high);
    double margin = 0x1p-95 * product;
    double below = product + (rest - margin);
    return below == product + (rest + (cut ? margin + power.high : margin)) ? below : Double.NaN;
  }
}
