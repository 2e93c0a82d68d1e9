package org.quadbench.numerics;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;

/** Arrays of arbitrary precision. */
final class BigReals extends Reals {
  private final Precision precision;
  final Real[] x;

  BigReals(Precision precision, Real[] x) {
    this.precision = precision;
    this.x = x;
  }

  static BigReals of(Precision precision, int size, IntFunction<Real> element) {
    Real[] z = new Real[size];
    Arrays.setAll(z, i -> element.apply(i).withBits(precision.bits()));
    return new BigReals(precision, z);
  }

  private Reals each(IntFunction<Real> element) {
    return of(precision, x.length, element);
  }

  private Reals with(Reals other, BinaryOperator<Real> operation) {
    Real[] y = matching(other, BigReals.class).x;
    return each(i -> operation.apply(x[i], y[i]));
  }

  @Override
  public int size() {
    return x.length;
  }

  @Override
  public Precision precision() {
    return precision;
  }

  @Override
  public double at(int i) {
    return x[i].doubleValue();
  }

  @Override
  public Real get(int i) {
    return x[i];
  }

  @Override
  public boolean isZero(int i) {
    return x[i].signum() == 0;
  }

  @Override
  public Reals to(Precision wanted) {
    return wanted.equals(precision) ? this : rounded(wanted);
  }

  Reals rounded(Precision wanted) {
    if (wanted.arbitrary()) {
      return of(wanted, x.length, this::get);
    }
    return wanted.equals(Precision.DOUBLE)
        ? new DoubleReals(toDoubles())
        : new DoubleDoubleReals(
            toDoubles(), Arrays.stream(x).mapToDouble(Real::lowValue).toArray());
  }

  @Override
  public Reals select(int[] positions) {
    return of(precision, positions.length, i -> x[positions[i]]);
  }

  @Override
  public Reals slice(int from, int to) {
    return of(precision, to - from, i -> x[from + i]);
  }

  @Override
  Reals join(List<Reals> parts) {
    return new BigReals(
        precision,
        parts.stream().flatMap(part -> Arrays.stream(((BigReals) part).x)).toArray(Real[]::new));
  }

  @Override
  public Reals plus(Reals other) {
    return with(other, Real::plus);
  }

  @Override
  public Reals plus(Real constant) {
    return each(i -> x[i].plus(constant));
  }

  @Override
  public Reals plus(double constant) {
    return plus(Real.of(constant, precision.bits()));
  }

  @Override
  public Reals minus(Reals other) {
    return with(other, Real::minus);
  }

  @Override
  public Reals times(Reals other) {
    return with(other, Real::times);
  }

  @Override
  public Reals times(Real constant) {
    return each(i -> x[i].times(constant));
  }

  @Override
  public Reals times(double constant) {
    return times(Real.of(constant, precision.bits()));
  }

  @Override
  public Reals dividedBy(Reals other) {
    return with(other, Real::dividedBy);
  }

  @Override
  public Reals abs() {
    return each(i -> x[i].abs());
  }

  @Override
  public Reals sqrt() {
    return each(i -> x[i].sqrt());
  }

  @Override
  public Reals exp() {
    return each(i -> x[i].exp());
  }

  @Override
  public Reals log() {
    return each(i -> x[i].log());
  }

  @Override
  boolean isBelow(int i, Reals other) {
    return x[i].compareTo(other.get(i)) < 0;
  }

  @Override
  public CosSin cosSinPi() {
    Real[][] both = Arrays.stream(x).map(Elementary::cosSinPi).toArray(Real[][]::new);
    return new CosSin(each(i -> both[i][0]), each(i -> both[i][1]));
  }

  @Override
  public Reals scalb(int[] powers) {
    return each(i -> x[i].scalb(powers[i]));
  }

  @Override
  public Reals dot(Reals other) {
    Real[] y = matching(other, BigReals.class).x;
    return new BigReals(precision, new Real[] {dot(x, y, 0, x.length, precision.bits())});
  }

  /** Σ x[i]·y[i] over {@code from} ≤ i < {@code to}, in fixed point below the largest product. */
  static Real dot(Real[] x, Real[] y, int from, int to, int bits) {
    long largest = Long.MIN_VALUE / 2;
    for (int i = from; i < to; i++) {
      largest = Math.max(largest, x[i].magnitude() + y[i].magnitude());
    }
    long unit = largest - bits - 24;
    BigInteger sum = BigInteger.ZERO;
    for (int i = from; i < to; i++) {
      if (x[i].signum() != 0 && y[i].signum() != 0 && x[i].magnitude() + y[i].magnitude() > unit) {
        sum =
            sum.add(
                x[i].mantissa
                    .multiply(y[i].mantissa)
                    .shiftLeft((int) (x[i].exponent + y[i].exponent - unit)));
      }
    }
    return Real.of(sum, unit, bits);
  }
}
