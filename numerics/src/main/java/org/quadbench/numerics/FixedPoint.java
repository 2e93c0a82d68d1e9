package org.quadbench.numerics;

import java.util.Arrays;
import org.quadbench.numerics.loops.Digits;
import org.quadbench.numerics.loops.Rows;

/**
 * A mutable row of arbitrary precision with one exponent for all its numbers, which rises when a
 * larger term comes. So its errors are small beside the largest term, which is all that a
 * factorisation needs, and nothing has to be aligned number by number. A formula has no use for it.
 */
public final class FixedPoint {
  private final Precision precision;
  private double[][] planes;
  private long exponent;

  /** How many products of digits a plane has gathered since it was carried. */
  private int gathered;

  FixedPoint(Precision precision, double[][] planes, long exponent) {
    this.precision = precision;
    this.planes = planes;
    this.exponent = exponent;
  }

  /** How many planes a row has: one more than an array of that precision. */
  public static int planes(Precision precision) {
    return BigReals.digits(precision) + 1;
  }

  /** A row of zeros. */
  public static FixedPoint zeros(Precision precision, int size) {
    return new FixedPoint(precision, Rows.zeros(planes(precision), size), Numeral.ZERO);
  }

  /** The numbers at the exponent of the largest. */
  public static FixedPoint of(Reals numbers) {
    BigReals x = (BigReals) numbers;
    long top = Arrays.stream(x.exponents).max().orElse(Numeral.ZERO);
    return new FixedPoint(x.precision(), padded(x, top, planes(x.precision())), top);
  }

  static double[][] padded(BigReals x, long exponent, int count) {
    long[] targets = new long[x.size()];
    Arrays.fill(targets, exponent);
    return moved(x.aligned(targets, count), 0, count);
  }

  /** {@code count} planes, with the given ones from {@code offset} on and zeros elsewhere. */
  private static double[][] moved(double[][] planes, long offset, int count) {
    double[][] moved = new double[count][];
    for (int p = 0; p < count; p++) {
      boolean held = p >= offset && p - offset < planes.length;
      moved[p] = held ? planes[(int) (p - offset)] : new double[planes[0].length];
    }
    return moved;
  }

  /** Number j is Σ_p planes()[p][j]·R^(exponent() − p). */
  public long exponent() {
    return exponent;
  }

  /** The planes, not copied. */
  public double[][] planes() {
    return planes;
  }

  /** Number j. */
  public Real get(int j) {
    return Numeral.real(planes, j, exponent, precision);
  }

  /** All the numbers. This uses up the row. */
  public Reals toReals() {
    long[] exponents = new long[planes[0].length];
    Arrays.fill(exponents, exponent + 2);
    return BigReals.normalised(precision, moved(planes, 2, planes.length + 2), exponents);
  }

  /** Sets number j, which was zero. */
  public void set(int j, Real value) {
    Numeral x = Numeral.of(value, planes.length);
    raise(x.exponent());
    long offset = exponent - x.exponent();
    for (int p = 0; p < x.digits().length && p + offset < planes.length; p++) {
      planes[(int) (p + offset)][j] = x.digits()[p];
    }
  }

  /** Raises the row's exponent to this one, if it is lower. */
  public void raise(long top) {
    if (top > exponent) {
      carry();
      planes = moved(planes, top - exponent, planes(precision));
      exponent = top;
      carry();
    }
  }

  /** Makes room for so many more products of digits in each plane. */
  public void expect(int terms) {
    if (gathered + terms > Digits.EXACT_TERMS) {
      carry();
    }
    gathered += terms;
  }

  /** The first plane takes no carry away, so before it could overflow it gets another above it. */
  private void carry() {
    Digits.carry(planes, 0, planes[0].length);
    gathered = 1;
    for (double digit : planes[0]) {
      if (Math.abs(digit) > Digits.RADIX * Digits.RADIX / 4) {
        planes = moved(planes, 1, planes.length);
        exponent++;
        carry();
        return;
      }
    }
  }

  /** Subtracts a times a {@link #trimmed} row from the first {@code to} numbers. */
  public void subtract(Real a, FixedPoint row, int to) {
    Numeral x = Numeral.of(a.negate(), planes.length);
    long top = x.exponent() + row.exponent;
    raise(top);
    expect(x.digits().length);
    long offset = exponent - top;
    if (offset < planes.length) {
      Digits.addMultiple(planes, (int) offset, x.digits(), row.planes, to);
    }
  }

  /** The first {@code to} numbers, carried, and without leading planes of zeros. */
  public FixedPoint trimmed(int to) {
    double[][] copy = new double[planes.length][];
    Arrays.setAll(copy, p -> Arrays.copyOf(planes[p], to));
    copy = moved(copy, 2, planes.length + 2);
    Digits.carry(copy, 0, to);
    int first = 0;
    while (first < copy.length && Digits.vanish(copy[first], to)) {
      first++;
    }
    if (first == copy.length) {
      return new FixedPoint(precision, Rows.zeros(1, to), Numeral.ZERO);
    }
    int end = Math.min(copy.length, first + planes(precision));
    return new FixedPoint(precision, Arrays.copyOfRange(copy, first, end), exponent + 2 - first);
  }

  /** a times the first {@code to} numbers, {@link #trimmed}. */
  public FixedPoint times(Real a, int to) {
    FixedPoint product = zeros(precision, to);
    product.subtract(a.negate(), trimmed(to), to);
    return product.trimmed(to);
  }

  /** The inner product of the first {@code to} numbers of two rows that are carried. */
  public Real dot(FixedPoint other, int to) {
    Real sum = Real.of(0, precision.bits());
    for (int from = 0; from < to; from += Digits.EXACT_TERMS) {
      int end = Math.min(to, from + Digits.EXACT_TERMS);
      long[] columns = new long[planes(precision)];
      for (int p = 0; p < planes.length; p++) {
        for (int q = 0; q < other.planes.length && p + q < columns.length; q++) {
          columns[p + q] += (long) Rows.dot(planes[p], other.planes[q], from, end);
        }
      }
      sum = sum.plus(Numeral.real(columns, exponent + other.exponent, precision));
    }
    return sum;
  }

  /** The position of about the largest of the first {@code to} numbers. */
  public int largest(int to) {
    double[][] leading = trimmed(to).planes;
    double[] sizes = leading[0];
    if (leading.length > 1) {
      Rows.add(sizes, 1 / Digits.RADIX, leading[1], 0, to);
    }
    return Rows.largest(sizes, 0);
  }

  /** Exchanges two numbers. */
  public void swap(int a, int b) {
    Rows.swapColumns(planes, a, b);
  }
}
