package org.quadbench.numerics;

import java.math.BigInteger;
import java.util.Arrays;
import org.quadbench.numerics.loops.Digits;

/**
 * One number as Σ digits[p]·R^(exponent − p), between {@link Real} and the planes of {@link
 * Digits}.
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Numeral(double[] digits, long exponent) {
  /** The exponent of zero, far below any other. */
  static final long ZERO = Long.MIN_VALUE / 256;

  private static final int MASK = (1 << Digits.BITS) - 1;

  /** x rounded to at most so many digits, of which neither the first nor the last is zero. */
  static Numeral of(Real x, int count) {
    if (x.signum() == 0) {
      return new Numeral(new double[] {0}, ZERO);
    }
    BigInteger size = x.mantissa.abs();
    byte[] bytes = size.toByteArray();
    long exponent = Math.floorDiv(x.exponent + size.bitLength(), Digits.BITS);
    double[] digits = new double[count];
    int carry = 0;
    int used = 0;
    // One digit more, for its carry.
    for (int p = count; p >= 0; p--) {
      int digit = digitAt(bytes, (int) ((exponent - p) * Digits.BITS - x.exponent)) + carry;
      carry = p > 0 && digit > MASK / 2 ? 1 : 0;
      digit -= carry << Digits.BITS;
      if (p < count && digit != 0) {
        digits[p] = x.signum() * digit;
        used = Math.max(used, p + 1);
      }
    }
    return new Numeral(used == count ? digits : Arrays.copyOf(digits, used), exponent);
  }

  /** The digit from this bit upwards of a big-endian number, which is zero outside its bytes. */
  private static int digitAt(byte[] bytes, int bit) {
    int window = 0;
    for (int k = 0, at = bytes.length - 1 - (bit >> 3); k < 4; k++, at--) {
      window |= at >= 0 && at < bytes.length ? (bytes[at] & 0xff) << (8 * k) : 0;
    }
    return (window >>> (bit & 7)) & MASK;
  }

  /** Number i of some planes, exactly. Its digits need not be carried. */
  static Real real(double[][] planes, int i, long exponent, Precision precision) {
    long[] digits = new long[planes.length];
    for (int p = 0; p < digits.length; p++) {
      digits[p] = (long) planes[p][i];
    }
    return real(digits, exponent, precision);
  }

  /** Σ digits[p]·R^(exponent − p), with as many bits as an array of this precision can hold. */
  static Real real(long[] digits, long exponent, Precision precision) {
    // Two's complement from the last digit up; past the first, the carry runs out into the sign.
    byte[] bytes = new byte[(digits.length + 2) * Digits.BITS / 8];
    long carry = 0;
    long window = 0;
    int filled = 0;
    for (int at = bytes.length - 1, p = digits.length - 1; at >= 0; at--) {
      if (filled < 8) {
        carry += p >= 0 ? digits[p--] : 0;
        window |= (carry & MASK) << filled;
        carry >>= Digits.BITS;
        filled += Digits.BITS;
      }
      bytes[at] = (byte) window;
      window >>= 8;
      filled -= 8;
    }
    long last = (exponent - digits.length + 1) * Digits.BITS;
    return Real.of(new BigInteger(bytes), last, BigReals.digits(precision) * Digits.BITS);
  }
}
