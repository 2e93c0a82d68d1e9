package org.quadbench.numerics;

import java.math.BigInteger;

/**
 * A binary floating-point number of any precision and practically unbounded exponent: the elements
 * of the top rung, and the constants of formulas on every rung.
 *
 * <p>A result has as many bits as the wider operand. Get one from {@link Precision#real}. An
 * operation costs about 100 ns, so keep constants rather than compute them for every trial.
 */
public final class Real implements Comparable<Real> {
  /** The {@link #magnitude} of zero: far below any other, and yet two of them can be added. */
  public static final long ZERO_MAGNITUDE = Long.MIN_VALUE / 4;

  // The value is mantissa·2^exponent, and the mantissa has at most `bits` bits.
  final BigInteger mantissa;
  final long exponent;
  final int bits;
  private double high = Double.NaN;
  private double low = Double.NaN;

  private Real(BigInteger mantissa, long exponent, int bits) {
    this.mantissa = mantissa;
    this.exponent = exponent;
    this.bits = bits;
  }

  static Real of(BigInteger mantissa, long exponent, int bits) {
    int excess = mantissa.bitLength() - bits;
    if (excess <= 0) {
      return new Real(mantissa, mantissa.signum() == 0 ? 0 : exponent, bits);
    }
    BigInteger kept = mantissa.shiftRight(excess);
    return new Real(
        mantissa.testBit(excess - 1) ? kept.add(BigInteger.ONE) : kept, exponent + excess, bits);
  }

  static Real of(double x, int bits) {
    if (!Double.isFinite(x)) {
      throw new ArithmeticException(Decimal.of(x) + " is not a finite number");
    }
    int exponent = Math.max(Math.getExponent(x), Double.MIN_EXPONENT) - 52;
    long mantissa = (long) Math.scalb(x, -exponent);
    int zeros = Long.numberOfTrailingZeros(mantissa) & 63;
    return of(BigInteger.valueOf(mantissa >> zeros), (long) exponent + zeros, bits);
  }

  Real withBits(int wanted) {
    return wanted == bits ? this : of(mantissa, exponent, wanted);
  }

  /** The e with 2^(e−1) ≤ |this| ≤ 2^e. */
  public long magnitude() {
    return signum() == 0 ? ZERO_MAGNITUDE : exponent + mantissa.bitLength();
  }

  /** −1, 0 or 1. */
  public int signum() {
    return mantissa.signum();
  }

  /** The sum. */
  public Real plus(Real other) {
    int wider = Math.max(bits, other.bits);
    long gap = magnitude() - other.magnitude();
    if (Math.abs(gap) > wider + 2) {
      return (gap > 0 ? this : other).withBits(wider);
    }
    long least = Math.min(exponent, other.exponent);
    return of(scaledTo(least).add(other.scaledTo(least)), least, wider);
  }

  /** The sum. */
  public Real plus(double other) {
    return plus(of(other, bits));
  }

  /** The difference. */
  public Real minus(Real other) {
    return plus(other.negate());
  }

  /** The product. */
  public Real times(Real other) {
    return of(
        mantissa.multiply(other.mantissa), exponent + other.exponent, Math.max(bits, other.bits));
  }

  /** The product. */
  public Real times(double other) {
    return times(of(other, bits));
  }

  /** The quotient; a zero divisor is an {@link ArithmeticException}. */
  public Real dividedBy(Real other) {
    int wider = Math.max(bits, other.bits);
    int shift = wider + 2 + other.mantissa.bitLength() - mantissa.bitLength();
    return of(
        mantissa.shiftLeft(shift).divide(other.mantissa), exponent - other.exponent - shift, wider);
  }

  /** The quotient. */
  public Real dividedBy(double other) {
    return dividedBy(of(other, bits));
  }

  /** The negative. */
  public Real negate() {
    return new Real(mantissa.negate(), exponent, bits);
  }

  /** The absolute value. */
  public Real abs() {
    return signum() < 0 ? negate() : this;
  }

  /** This times 2^power, exactly. */
  public Real scalb(long power) {
    return of(mantissa, exponent + power, bits);
  }

  /** The square root, by Newton's iteration from the double's. */
  public Real sqrt() {
    if (signum() <= 0) {
      if (signum() < 0) {
        throw new ArithmeticException("square root of a negative number");
      }
      return this;
    }
    long half = magnitude() / 2;
    Real x = scalb(-2 * half).withBits(bits + 8);
    Real root = of(Math.sqrt(x.doubleValue()), bits + 8);
    for (int right = 50; right < bits + 8; right *= 2) {
      root = root.plus(x.dividedBy(root)).scalb(-1);
    }
    return root.scalb(half).withBits(bits);
  }

  /** An integer power, which may be negative. */
  public Real pow(int power) {
    Real result = of(1, bits + 40);
    Real square = withBits(bits + 40);
    for (long rest = Math.abs((long) power); rest > 0; rest >>= 1) {
      result = (rest & 1) == 0 ? result : result.times(square);
      square = rest > 1 ? square.times(square) : square;
    }
    return (power < 0 ? of(1, bits).dividedBy(result) : result).withBits(bits);
  }

  /** The exponential. */
  public Real exp() {
    return Elementary.exp(this);
  }

  /** The natural logarithm. */
  public Real log() {
    return Elementary.log(this);
  }

  /** The natural logarithm in doubles, of any magnitude; −∞ for zero. */
  public double roughLog() {
    return signum() == 0
        ? Double.NEGATIVE_INFINITY
        : StrictMath.log(scalb(-magnitude()).doubleValue())
            + (double) magnitude() * StrictMath.log(2);
  }

  /** The nearest double; zero or infinite outside the range of doubles. */
  public double doubleValue() {
    if (Double.isNaN(high)) {
      Real rounded = withBits(53);
      int power = (int) Math.max(-4000, Math.min(4000, rounded.exponent));
      high = Math.scalb(rounded.mantissa.doubleValue(), power);
    }
    return high;
  }

  /** What {@link #doubleValue} leaves over, as a double. */
  public double lowValue() {
    if (Double.isNaN(low)) {
      low = Double.isFinite(doubleValue()) ? plus(-doubleValue()).doubleValue() : 0;
    }
    return low;
  }

  /** ⌊this / 2^unit⌋. */
  BigInteger scaledTo(long unit) {
    return magnitude() < unit
        ? BigInteger.ZERO
        : mantissa.shiftLeft(Math.toIntExact(exponent - unit));
  }

  @Override
  public int compareTo(Real other) {
    return minus(other).signum();
  }

  @Override
  public String toString() {
    return Decimal.of(doubleValue());
  }
}
