package org.quadbench.numerics;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.quadbench.numerics.loops.Digits;
import org.quadbench.numerics.loops.Rows;

/**
 * Arrays of arbitrary precision, in floating point on the planes of {@link Digits}: element i is
 * Σ_p planes[p][i]·R^(exponents[i] − p). Its first digit is not zero unless it is zero. Trailing
 * planes of zeros are left out, so numbers that came from doubles are cheap.
 */
final class BigReals extends Reals {
  private final Precision precision;
  final double[][] planes;
  final long[] exponents;

  BigReals(Precision precision, double[][] planes, long[] exponents) {
    this.precision = precision;
    this.planes = planes;
    this.exponents = exponents;
  }

  /**
   * How many digits a precision keeps: the first, which may be as small as 1, and four bits to
   * spare.
   */
  static int digits(Precision precision) {
    return (precision.bits() + 3) / Digits.BITS + 2;
  }

  static BigReals of(Precision precision, int size, IntFunction<Real> element) {
    double[][] planes = Rows.zeros(digits(precision), size);
    long[] exponents = new long[size];
    int used = 1;
    for (int i = 0; i < size; i++) {
      Numeral x = Numeral.of(element.apply(i), planes.length);
      exponents[i] = x.exponent();
      used = Math.max(used, x.digits().length);
      for (int p = 0; p < x.digits().length; p++) {
        planes[p][i] = x.digits()[p];
      }
    }
    return new BigReals(precision, Arrays.copyOf(planes, used), exponents);
  }

  /** Doubles, exactly. */
  static BigReals of(Precision precision, double[] x) {
    double[][] planes = Rows.zeros(5, x.length);
    long[] exponents = new long[x.length];
    for (int i = 0; i < x.length; i++) {
      if (!Double.isFinite(x[i])) {
        throw new ArithmeticException(Decimal.of(x[i]) + " is not a finite number");
      }
      int exponent = Math.floorDiv(Math.getExponent(x[i]) + 1, Digits.BITS);
      exponents[i] = exponent;
      double rest = Math.scalb(x[i], -exponent * Digits.BITS);
      for (double[] plane : planes) {
        plane[i] = Math.rint(rest);
        rest = (rest - plane[i]) * Digits.RADIX;
      }
    }
    return normalised(precision, planes, exponents);
  }

  /** Takes over planes whose first has room for all carries, and their exponents. */
  static BigReals normalised(Precision precision, double[][] planes, long[] exponents) {
    int n = exponents.length;
    Digits.carry(planes, 0, n);
    int first = 0;
    while (first < planes.length - 1 && Digits.vanish(planes[first], n)) {
      first++;
    }
    double[][] rest = Arrays.copyOfRange(planes, first, planes.length);
    int[] shifts = new int[n];
    for (int i = 0; i < n; i++) {
      int zeros = 0;
      while (zeros < rest.length && rest[zeros][i] == 0) {
        zeros++;
      }
      shifts[i] = zeros == rest.length ? 0 : zeros;
      exponents[i] = zeros == rest.length ? Numeral.ZERO : exponents[i] - first - zeros;
    }
    Digits.shiftUp(rest, shifts);
    int used = Math.min(rest.length, digits(precision));
    while (used > 1 && Digits.vanish(rest[used - 1], n)) {
      used--;
    }
    return new BigReals(precision, Arrays.copyOf(rest, used), exponents);
  }

  /** At most {@code count} new planes, with element i at the exponent targets[i] or its own. */
  double[][] aligned(long[] targets, int count) {
    int[] shifts = new int[size()];
    int least = count;
    int most = 0;
    for (int i = 0; i < shifts.length; i++) {
      if (exponents[i] != Numeral.ZERO) {
        shifts[i] = (int) Math.min(count, targets[i] - exponents[i]);
        least = Math.min(least, shifts[i]);
        most = Math.max(most, shifts[i]);
      }
    }
    for (int i = 0; i < shifts.length; i++) {
      shifts[i] = Math.max(0, shifts[i] - least);
    }
    double[][] out = new double[Math.min(count, most + planes.length)][];
    for (int p = 0; p < out.length; p++) {
      boolean held = p >= least && p - least < planes.length;
      out[p] = held ? planes[p - least].clone() : new double[size()];
    }
    Digits.shiftDown(Arrays.copyOfRange(out, Math.min(least, out.length), out.length), shifts);
    return out;
  }

  private BigReals each(IntFunction<Real> element) {
    return of(precision, size(), element);
  }

  @Override
  public int size() {
    return exponents.length;
  }

  @Override
  public Precision precision() {
    return precision;
  }

  private double digit(int p, int i) {
    return p < planes.length ? planes[p][i] : 0;
  }

  /**
   * Element i over R^exponent. The first two digits are exact, and the rest is rounded into them.
   */
  private double mantissa(int i) {
    double unit = 1 / Digits.RADIX;
    double rest = digit(2, i) + (digit(3, i) + digit(4, i) * unit) * unit;
    return (digit(0, i) + digit(1, i) * unit) + rest * (unit * unit);
  }

  private double scaled(double mantissa, int i) {
    return Math.scalb(mantissa, (int) Math.max(-100, Math.min(100, exponents[i])) * Digits.BITS);
  }

  @Override
  public double at(int i) {
    return scaled(mantissa(i), i) + 0.0;
  }

  /** What {@link #at} leaves over. */
  private double low(int i) {
    double rest = -mantissa(i);
    double unit = 1;
    for (int p = 0; p < 8; p++, unit /= Digits.RADIX) {
      rest += digit(p, i) * unit;
    }
    return Double.isFinite(at(i)) ? scaled(rest, i) : 0;
  }

  /** As {@link Real#magnitude}. */
  long magnitude(int i) {
    return isZero(i)
        ? Real.ZERO_MAGNITUDE
        : exponents[i] * Digits.BITS + Math.getExponent(mantissa(i)) + 1;
  }

  @Override
  public Real get(int i) {
    return Numeral.real(planes, i, exponents[i], precision);
  }

  @Override
  public boolean isZero(int i) {
    return exponents[i] == Numeral.ZERO;
  }

  @Override
  public Reals to(Precision wanted) {
    if (wanted.arbitrary()) {
      int kept = Math.min(planes.length, digits(wanted));
      return wanted.equals(precision)
          ? this
          : new BigReals(wanted, Arrays.copyOf(planes, kept), exponents);
    }
    if (wanted.equals(Precision.DOUBLE)) {
      return new DoubleReals(toDoubles());
    }
    double[] low = new double[size()];
    Arrays.setAll(low, this::low);
    return new DoubleDoubleReals(toDoubles(), low);
  }

  @Override
  public Reals select(int[] positions) {
    double[][] selected = new double[planes.length][];
    Arrays.setAll(selected, p -> Rows.select(planes[p], positions));
    long[] powers = new long[positions.length];
    Arrays.setAll(powers, i -> exponents[positions[i]]);
    return new BigReals(precision, selected, powers);
  }

  @Override
  public Reals slice(int from, int to) {
    Objects.checkFromToIndex(from, to, size());
    double[][] part = new double[planes.length][];
    Arrays.setAll(part, p -> Arrays.copyOfRange(planes[p], from, to));
    return new BigReals(precision, part, Arrays.copyOfRange(exponents, from, to));
  }

  @Override
  Reals join(List<Reals> parts) {
    int size = parts.stream().mapToInt(Reals::size).sum();
    return gathered(parts, size, k -> 0, k -> parts.get(k).size());
  }

  /** Of each part k in turn, the elements from {@code from}(k) up to {@code to}(k). */
  BigReals gathered(List<Reals> parts, int size, IntUnaryOperator from, IntUnaryOperator to) {
    int used = parts.stream().mapToInt(part -> ((BigReals) part).planes.length).max().orElse(1);
    BigReals all = new BigReals(precision, Rows.zeros(used, size), new long[size]);
    for (int k = 0, at = 0; k < parts.size(); k++) {
      BigReals part = (BigReals) parts.get(k);
      int start = from.applyAsInt(k);
      int length = to.applyAsInt(k) - start;
      System.arraycopy(part.exponents, start, all.exponents, at, length);
      for (int p = 0; p < part.planes.length; p++) {
        System.arraycopy(part.planes[p], start, all.planes[p], at, length);
      }
      at += length;
    }
    return all;
  }

  @Override
  public Reals plus(Reals other) {
    return plus(matching(other, BigReals.class), 1);
  }

  @Override
  public Reals plus(Real constant) {
    return plus(of(precision, 1, i -> constant).repeated(0, size()));
  }

  @Override
  public Reals plus(double constant) {
    return plus(Real.of(constant, precision.bits()));
  }

  /** One guard digit makes a sum that cancels exact. */
  private Reals plus(BigReals other, double sign) {
    int n = size();
    long[] tops = new long[n];
    for (int i = 0; i < n; i++) {
      tops[i] = Math.max(exponents[i], other.exponents[i]) + 1;
    }
    double[][] x = aligned(tops, digits(precision) + 2);
    double[][] y = other.aligned(tops, digits(precision) + 2);
    double[][] sum = Arrays.copyOf(x, Math.max(x.length, y.length));
    for (int p = 0; p < y.length; p++) {
      sum[p] = p < x.length ? x[p] : new double[n];
      Rows.add(sum[p], sign, y[p], 0, n);
    }
    return normalised(precision, sum, tops);
  }

  @Override
  public Reals minus(Reals other) {
    return plus(matching(other, BigReals.class), -1);
  }

  @Override
  public Reals times(Reals other) {
    BigReals y = matching(other, BigReals.class);
    double[][] product = productPlanes(y.planes.length);
    Digits.addProducts(product, 1, planes, y.planes);
    long[] tops = new long[size()];
    for (int i = 0; i < tops.length; i++) {
      tops[i] = exponents[i] + y.exponents[i] + 1;
    }
    return normalised(precision, product, tops);
  }

  @Override
  public Reals times(Real constant) {
    Numeral a = Numeral.of(constant, digits(precision) + 1);
    double[][] product = productPlanes(a.digits().length);
    Digits.addMultiple(product, 1, a.digits(), planes, size());
    long[] tops = new long[size()];
    for (int i = 0; i < tops.length; i++) {
      tops[i] = exponents[i] + a.exponent() + 1;
    }
    return normalised(precision, product, tops);
  }

  @Override
  public Reals times(double constant) {
    return times(Real.of(constant, precision.bits()));
  }

  /** Room for a product with a factor of so many digits: it has a carry and a guard digit. */
  private double[][] productPlanes(int others) {
    return Rows.zeros(Math.min(planes.length + others, digits(precision) + 2), size());
  }

  @Override
  public Reals dividedBy(Reals other) {
    matching(other, BigReals.class);
    return each(i -> get(i).dividedBy(other.get(i)));
  }

  @Override
  public Reals abs() {
    double[] signs = new double[size()];
    Arrays.setAll(signs, i -> Math.signum(planes[0][i]));
    double[][] sizes = Rows.zeros(planes.length, size());
    Digits.addProducts(sizes, 0, new double[][] {signs}, planes);
    return new BigReals(precision, sizes, exponents);
  }

  @Override
  public Reals sqrt() {
    return each(i -> get(i).sqrt());
  }

  @Override
  public Reals exp() {
    return BigExp.of(this);
  }

  @Override
  public Reals log() {
    return each(i -> get(i).log());
  }

  @Override
  boolean isBelow(int i, Reals other) {
    return at(i) < other.at(i) || (at(i) == other.at(i) && get(i).compareTo(other.get(i)) < 0);
  }

  @Override
  public CosSin cosSinPi() {
    Real[][] both = new Real[size()][];
    Arrays.setAll(both, i -> Elementary.cosSinPi(get(i)));
    return new CosSin(each(i -> both[i][0]), each(i -> both[i][1]));
  }

  @Override
  public Reals scalb(int[] powers) {
    double[] digits = new double[size()];
    long[] whole = new long[size()];
    for (int i = 0; i < digits.length; i++) {
      whole[i] = Math.floorDiv(powers[i], Digits.BITS);
      digits[i] = 1 << Math.floorMod(powers[i], Digits.BITS);
    }
    return times(new BigReals(precision, new double[][] {digits}, whole));
  }

  /** In fixed point below the largest product, and rounded once. */
  @Override
  public Reals dot(Reals other) {
    BigReals y = matching(other, BigReals.class);
    long top = 2 * Numeral.ZERO;
    for (int i = 0; i < size(); i++) {
      top = Math.max(top, exponents[i] + y.exponents[i]);
    }
    long[] targets = new long[size()];
    for (int i = 0; i < targets.length; i++) {
      targets[i] = top - y.exponents[i];
    }
    FixedPoint x = new FixedPoint(precision, aligned(targets, digits(precision) + 1), top);
    return precision.of(x.dot(new FixedPoint(precision, y.planes, 0), size()));
  }

  /** Σ this[k]·rows[k], each element in fixed point below its largest term. */
  Reals combination(List<Reals> rows) {
    int n = rows.get(0).size();
    long[] tops = new long[n];
    Arrays.fill(tops, 2 * Numeral.ZERO);
    for (int k = 0; k < size(); k++) {
      long[] powers = ((BigReals) rows.get(k)).exponents;
      for (int j = 0; j < n; j++) {
        tops[j] = Math.max(tops[j], exponents[k] + powers[j]);
      }
    }
    int count = digits(precision) + 1;
    double[][] sum = Rows.zeros(3 + count, n);
    long[] targets = new long[n];
    double[] a = new double[planes.length];
    for (int k = 0; k < size(); k++) {
      for (int j = 0; j < n; j++) {
        targets[j] = tops[j] - exponents[k];
      }
      for (int p = 0; p < a.length; p++) {
        a[p] = planes[p][k];
      }
      Digits.addMultiple(sum, 3, a, ((BigReals) rows.get(k)).aligned(targets, count), n);
      if ((k + 1) % (Digits.EXACT_TERMS / count) == 0) {
        Digits.carry(sum, 0, n);
      }
    }
    Arrays.setAll(tops, j -> tops[j] + 3);
    return normalised(precision, sum, tops);
  }
}
