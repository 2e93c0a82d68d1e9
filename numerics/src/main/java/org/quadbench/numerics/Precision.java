package org.quadbench.numerics;

import java.math.BigInteger;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Rows;

/** A rung of the precision ladder: doubles (53 bits), double-doubles (106) or any larger number. */
public record Precision(int bits) {
  /** Plain doubles. */
  public static final Precision DOUBLE = new Precision(53);

  /** Unevaluated sums of two doubles: about 31 digits, with the range of doubles. */
  public static final Precision DOUBLE_DOUBLE = new Precision(106);

  /** Refuses a precision that no arithmetic has. */
  public Precision {
    if (bits != 53 && bits < 106) {
      throw new IllegalArgumentException("bits must be 53 or at least 106, not " + bits);
    }
  }

  /** The next rung: 53, 106, 192, 384, 768, … bits. */
  public Precision next() {
    return new Precision(bits == 106 ? 192 : 2 * bits);
  }

  /** The higher of the two. */
  public Precision atLeast(Precision other) {
    return bits >= other.bits ? this : other;
  }

  /** The cheapest precision above doubles whose results are right to this one after losing bits. */
  public Precision guardedAgainst(int lostBits) {
    // The ε of double-doubles already allows for four lost bits.
    return !arbitrary() && bits + lostBits <= 110 ? DOUBLE_DOUBLE : new Precision(bits + lostBits);
  }

  /** Whether this is arbitrary precision, whose exponents neither overflow nor underflow. */
  public boolean arbitrary() {
    return bits > 106;
  }

  /** A bound on the relative error of one operation, never below 2^−1000. */
  public double epsilon() {
    return bits == 53 ? 0x1p-53 : Math.scalb(1.0, -Math.min(1000, bits - 4));
  }

  /** The given doubles, exactly. The array is not copied and must not change afterwards. */
  public Reals of(double... values) {
    return bits == 53 ? new DoubleReals(values) : new DoubleReals(values).to(this);
  }

  /** The given constants, rounded to this precision. */
  public Reals of(Real... values) {
    if (arbitrary()) {
      return BigReals.of(this, values.length, i -> values[i]);
    }
    DoubleDoubles parts = new DoubleDoubles(values.length);
    for (int i = 0; i < values.length; i++) {
      parts.hi()[i] = values[i].doubleValue();
      parts.lo()[i] = bits == 53 ? 0 : values[i].lowValue();
    }
    return new DoubleDoubleReals(parts).to(this);
  }

  /** {@code size} copies of a double. */
  public Reals fill(int size, double value) {
    return of(Rows.filled(size, value));
  }

  /** {@code size} copies of a constant. */
  public Reals fill(int size, Real value) {
    return fill(size, 0).plus(value);
  }

  /** A double as a constant, with 32 guard bits beyond this precision. */
  public Real real(double value) {
    return Real.of(value, guarded());
  }

  /** An integer as a constant, with 32 guard bits beyond this precision. */
  public Real real(BigInteger value) {
    return Real.of(value, 0, guarded());
  }

  /** π as a constant, with 32 guard bits beyond this precision. */
  public Real pi() {
    return Elementary.PI.at(guarded());
  }

  /** Written out, since every step on an array asks, and a record's own is slow until compiled. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Precision that && bits == that.bits;
  }

  @Override
  public int hashCode() {
    return bits;
  }

  private int guarded() {
    return bits + 32;
  }
}
