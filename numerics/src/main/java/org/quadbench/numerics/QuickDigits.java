package org.quadbench.numerics;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The digits of {@link Decimal#of(double)} from one product, for exports of millions of values. */
final class QuickDigits {
  private static final int FRACTION_BITS = 6;
  private static final long LEAST = 10_000_000_000_000_000L << FRACTION_BITS;
  private static final List<BigInteger> FIVES =
      Stream.iterate(BigInteger.ONE, power -> power.multiply(BigInteger.valueOf(5)))
          .limit(330)
          .toList();

  private QuickDigits() {}

  /** Empty for the few numbers that are too close to call, and for those of unusual size. */
  static Optional<BigDecimal> of(double x) {
    int exponent = Math.getExponent(x);
    long fraction = Double.doubleToRawLongBits(x) & ((1L << 52) - 1);
    // Below a power of two the doubles are closer together than above it.
    if (exponent < -1000 || exponent > 48 || fraction == 0) {
      return Optional.empty();
    }
    long mantissa = fraction | 1L << 52;
    // |x|·10^power has 17 digits before the point. Fixed point holds it to within one unit.
    int power = 15 - (int) Math.floor(exponent * 0.3010299956639812);
    long fixed = fixed(mantissa, exponent, power);
    if (fixed < LEAST) {
      fixed = fixed(mantissa, exponent, ++power);
    }
    double halfUlp = (double) fixed / (2.0 * (double) mantissa);
    for (int dropped = 2, unit = 100 << FRACTION_BITS; dropped >= 0; dropped--, unit /= 10) {
      long rest = fixed % unit;
      double slack = halfUlp - (double) Math.min(rest, unit - rest);
      if (rest == unit / 2 || Math.abs(slack) < 2) {
        break;
      }
      if (slack > 0) {
        long digits = (fixed + unit / 2) / unit;
        return Optional.of(BigDecimal.valueOf(x < 0 ? -digits : digits, power - dropped));
      }
    }
    return Optional.empty();
  }

  private static long fixed(long mantissa, int exponent, int power) {
    return FIVES
        .get(power)
        .multiply(BigInteger.valueOf(mantissa))
        .shiftLeft(exponent - 52 + power + FRACTION_BITS)
        .longValueExact();
  }
}
