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
    Power known = POWERS[e + LARGEST];
    Power power = known == null ? power(e) : known;
    double top = (double) (m & ~0xff);
    double bottom = (int) m & 0xff;
    double high = top + bottom;
    double low = bottom - (high - top);
    double product = high * power.high;
    double rest =
        Exact.productError(high, power.high, product) + (high * power.low + low * power.high);
    double margin = 0x1p-95 * product;
    double below = product + (rest - margin);
    return below == product + (rest + (cut ? margin + power.high : margin)) ? below : Double.NaN;
  }

  private static Power power(int e) {
    double high = Double.parseDouble("1e" + e);
    BigDecimal rest = BigDecimal.ONE.scaleByPowerOfTen(e).subtract(new BigDecimal(high));
    POWERS[e + LARGEST] = new Power(high, Double.parseDouble(rest.toString()));
    return POWERS[e + LARGEST];
  }
}
