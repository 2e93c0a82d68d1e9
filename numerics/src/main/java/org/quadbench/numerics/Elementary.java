package org.quadbench.numerics;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** π, exp, log, sine and cosine to any precision, by series in fixed point. */
final class Elementary {
  private static final int GUARD = 32;

  /** Machin's formula π = 16 atan(1/5) − 4 atan(1/239), by its number of bits. */
  static final Memo<Integer, Real> PI =
      new Memo<>(
          b -> oddSeries(5, -1, b).scalb(4).minus(oddSeries(239, -1, b).scalb(2)).withBits(b));

  /** log 2 = 2 atanh(1/3). */
  private static final Memo<Integer, Real> LOG_TWO = new Memo<>(b -> oddSeries(3, 1, b).scalb(1));

  private static final Memo<Integer, List<BigInteger>> RECIPROCAL_FACTORIALS =
      new Memo<>(Elementary::reciprocalFactorials);

  private Elementary() {}

  /** Σ sign^k / ((2k+1) q^(2k+1)). */
  private static Real oddSeries(long q, int sign, int bits) {
    int width = bits + GUARD;
    BigInteger power = BigInteger.ONE.shiftLeft(width).divide(BigInteger.valueOf(q));
    BigInteger sum = BigInteger.ZERO;
    for (long k = 1; power.signum() != 0; k += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(k)));
      power = power.divide(BigInteger.valueOf(sign * q * q));
    }
    return Real.of(sum, -width, width);
  }

  /**
   * exp x = 2^k (exp(r/2^h))^(2^h), with r = x − k log 2. Below x = −2⁴⁰ it is 2^(−2⁴¹), far out of
   * every result's range, and not 0, which a solve or a score would take for exact.
   */
  static Real exp(Real x) {
    if (x.signum() < 0 && x.magnitude() > 40) {
      return Real.of(1, x.bits).scalb(-(1L << 41));
    }
    if (x.magnitude() > 50) {
      throw new ArithmeticException("exp(" + x + ") overflows");
    }
    int halvings = (int) Math.sqrt(x.bits);
    int width = x.bits + GUARD + halvings;
    long k = Math.round(x.doubleValue() / StrictMath.log(2));
    BigInteger r =
        x.minus(LOG_TWO.at(width + 64).times((double) k)).scaledTo((long) halvings - width);
    BigInteger sum = series(r, 0, 1, width, halvings + 1);
    for (int i = 0; i < halvings; i++) {
      sum = sum.multiply(sum).shiftRight(width);
    }
    return Real.of(sum, k - width, x.bits);
  }

  /** Halley's iteration on exp, from the double's logarithm. */
  static Real log(Real x) {
    if (x.signum() <= 0) {
      throw new ArithmeticException("logarithm of " + x);
    }
    int width = 2 * x.bits + GUARD;
    long k = x.magnitude() - 1;
    Real scaled = x.scalb(-k).withBits(width);
    Real y = Real.of(StrictMath.log(scaled.doubleValue()), width);
    for (int right = 50; right < width; right *= 3) {
      Real e = exp(y);
      y = y.plus(scaled.minus(e).dividedBy(scaled.plus(e)).scalb(1));
    }
    return y.plus(LOG_TWO.at(width).times((double) k)).withBits(x.bits);
  }

  /** cos πx and sin πx, exact at multiples of ½. */
  static Real[] cosSinPi(Real x) {
    int width = x.bits + GUARD;
    BigInteger quarter = x.scaledTo(-2).add(BigInteger.ONE).shiftRight(1);
    Real angle = x.minus(Real.of(quarter, -1, width)).times(PI.at(width));
    BigInteger square = angle.times(angle).negate().scaledTo(-width);
    Real cos = Real.of(series(square, 0, 2, width, 0), -width, x.bits);
    Real sin = Real.of(series(square, 1, 2, width, 0), -width, width).times(angle).withBits(x.bits);
    return switch (quarter.intValue() & 3) {
      case 0 -> new Real[] {cos, sin};
      case 1 -> new Real[] {sin.negate(), cos};
      case 2 -> new Real[] {cos.negate(), sin.negate()};
      default -> new Real[] {sin, cos.negate()};
    };
  }

  /** Σ r^k / (first + step·k)! by Horner's rule, for |r| ≤ 2^−smallness. */
  private static BigInteger series(BigInteger r, int first, int step, int width, int smallness) {
    List<BigInteger> reciprocals = RECIPROCAL_FACTORIALS.at(width);
    int last = 0;
    while (first + step * (last + 1) < reciprocals.size()
        && reciprocals.get(first + step * (last + 1)).bitLength() > smallness * (last + 1)) {
      last++;
    }
    BigInteger sum = BigInteger.ZERO;
    for (int k = last; k >= 0; k--) {
      sum = sum.multiply(r).shiftRight(width).add(reciprocals.get(first + step * k));
    }
    return sum;
  }

  private static List<BigInteger> reciprocalFactorials(int width) {
    List<BigInteger> reciprocals = new ArrayList<>();
    BigInteger term = BigInteger.ONE.shiftLeft(width);
    while (term.signum() > 0) {
      reciprocals.add(term);
      term = term.divide(BigInteger.valueOf(reciprocals.size()));
    }
    return List.copyOf(reciprocals);
  }
}
