package org.quadbench.numerics;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * An immutable array of real numbers at one precision, with elementwise arithmetic.
 *
 * <p>A formula written with these methods runs on every rung of the ladder, and in vectorised loops
 * on the first two. Two operands have the same size and precision. Sums run in a fixed order.
 */
public abstract sealed class Reals permits DoubleReals, DoubleDoubleReals, BigReals {
  Reals() {}

  /** The cosines and sines of the same angles. */
  public record CosSin(Reals cos, Reals sin) {
    /** Those of the sums of these angles and others. */
    public CosSin turned(CosSin by) {
      return cos.turn(sin, by);
    }
  }

  /** The number of elements. */
  public abstract int size();

  /** The precision of the elements, and of arithmetic on them. */
  public abstract Precision precision();

  /** Element {@code i}, rounded to a double. */
  public abstract double at(int i);

  /** Element {@code i}, whole. */
  public abstract Real get(int i);

  /** Whether element {@code i} is exactly zero, and not merely too small for a double. */
  public boolean isZero(int i) {
    return at(i) == 0;
  }

  /** The same numbers at another precision. */
  public abstract Reals to(Precision precision);

  /** The elements at the given positions, which may repeat. */
  public abstract Reals select(int[] positions);

  /** The elements at position(0), …, position(count − 1). */
  public Reals select(int count, IntUnaryOperator position) {
    int[] positions = new int[count];
    Arrays.setAll(positions, position);
    return select(positions);
  }

  /** Undoes {@link #select}: so many zeros, with these elements at distinct positions. */
  public Reals spread(int[] positions, int size) {
    int[] sources = new int[size];
    Arrays.fill(sources, positions.length);
    for (int k = 0; k < positions.length; k++) {
      sources[positions[k]] = k;
    }
    return join(List.of(this, precision().of(0.0))).select(sources);
  }

  /** The elements from the last to the first. */
  public Reals reversed() {
    int last = size() - 1;
    return select(last + 1, i -> last - i);
  }

  /** Element {@code i}, {@code count} times over. */
  public Reals repeated(int i, int count) {
    int[] positions = new int[count];
    Arrays.fill(positions, i);
    return select(positions);
  }

  /** Elements {@code from} up to but without {@code to}. */
  public abstract Reals slice(int from, int to);

  /** The sums. */
  public abstract Reals plus(Reals other);

  /** The sums with a constant. */
  public abstract Reals plus(Real constant);

  /** The sums with a double. */
  public abstract Reals plus(double constant);

  /** The differences. */
  public abstract Reals minus(Reals other);

  /** The products. */
  public abstract Reals times(Reals other);

  /** The products with a constant. */
  public abstract Reals times(Real constant);

  /** The products with a double. */
  public abstract Reals times(double constant);

  /** The quotients. */
  public abstract Reals dividedBy(Reals other);

  /** The absolute values. */
  public abstract Reals abs();

  /** The square roots. */
  public abstract Reals sqrt();

  /** The exponentials. */
  public abstract Reals exp();

  /** The natural logarithms of positive numbers. */
  public abstract Reals log();

  /** The squares. */
  public Reals square() {
    return times(this);
  }

  /**
   * The powers x^p, with 0⁰ = 1. Unless p is an integer, x is not negative. The relative error is a
   * few ε·(1 + |p| + |p log x|).
   */
  public Reals pow(double power) {
    if (power != (int) power) {
      return pow(precision().real(power));
    }
    Reals one = precision().fill(size(), 1);
    Reals product = one;
    Reals square = this;
    for (long rest = Math.abs((long) power); rest > 0; rest >>= 1) {
      product = (rest & 1) == 0 ? product : product.times(square);
      square = rest > 1 ? square.square() : square;
    }
    return power < 0 ? one.dividedBy(product) : product;
  }

  /** The powers exp(p log x) for x ≥ 0, with a precise constant p such as ⅓. */
  public Reals pow(Real power) {
    Reals ones = precision().fill(size(), 1);
    IntPredicate vanishes = i -> power.signum() >= 0 && isZero(i);
    return replaced(vanishes, ones)
        .log()
        .times(power)
        .exp()
        .replaced(vanishes, ones.times(1 - power.signum()));
  }

  /** The smaller of each two elements, exactly; NaN if either is. */
  public Reals min(Reals other) {
    matching(other, Reals.class);
    return replaced(i -> other.isBelow(i, this) || Double.isNaN(other.at(i)), other);
  }

  /** The smaller of each element and a bound. */
  public Reals min(double bound) {
    return min(precision().fill(size(), bound));
  }

  /** The larger of each two elements, exactly; NaN if either is. */
  public Reals max(Reals other) {
    matching(other, Reals.class);
    return replaced(i -> isBelow(i, other) || Double.isNaN(other.at(i)), other);
  }

  /** The larger of each element and a bound. */
  public Reals max(double bound) {
    return max(precision().fill(size(), bound));
  }

  /** cos πx and sin πx, exact at multiples of ½. */
  public abstract CosSin cosSinPi();

  /** Element i times 2^powers[i]. */
  public abstract Reals scalb(int[] powers);

  /** The inner product, as an array of one element. */
  public abstract Reals dot(Reals other);

  /** The sum, as an array of one element. */
  public Reals sum() {
    return dot(precision().fill(size(), 1));
  }

  /** The same, in double-doubles at least. */
  public Reals wideSum() {
    return sum();
  }

  /** The negatives. */
  public Reals negate() {
    return times(-1);
  }

  /** Σ coefficients[k]·x^k, by Horner's rule. */
  public Reals polynomial(Real... coefficients) {
    Reals sum = precision().fill(size(), coefficients[coefficients.length - 1]);
    for (int k = coefficients.length - 2; k >= 0; k--) {
      sum = sum.times(this).plus(coefficients[k]);
    }
    return sum;
  }

  /** A new array of the elements, rounded to doubles. */
  public double[] toDoubles() {
    double[] values = new double[size()];
    Arrays.setAll(values, this::at);
    return values;
  }

  /** The elements of the parts, one part after another. There is at least one part. */
  public static Reals concat(List<Reals> parts) {
    return parts.get(0).join(parts);
  }

  /** The complex product of this + i·sin and {@code by}. */
  CosSin turn(Reals sin, CosSin by) {
    return new CosSin(
        times(by.cos).minus(sin.times(by.sin)), sin.times(by.cos).plus(times(by.sin)));
  }

  /** Whether element i is less than that of an array of the same precision. */
  boolean isBelow(int i, Reals other) {
    return at(i) < other.at(i);
  }

  /** These elements, but for those of {@code other} at the positions that pass the test. */
  private Reals replaced(IntPredicate where, Reals other) {
    int n = size();
    return join(List.of(this, other)).select(n, i -> where.test(i) ? n + i : i);
  }

  abstract Reals join(List<Reals> parts);

  /** {@code other} as this class, once it is known to match. */
  final <T extends Reals> T matching(Reals other, Class<T> type) {
    if (other.size() != size() || other.precision().bits() != precision().bits()) {
      throw new IllegalArgumentException(
          "cannot combine "
              + size()
              + " numbers of "
              + precision().bits()
              + " bits with "
              + other.size()
              + " of "
              + other.precision().bits());
    }
    return type.cast(other);
  }
}
