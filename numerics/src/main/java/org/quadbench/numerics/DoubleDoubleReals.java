package org.quadbench.numerics;

import static org.quadbench.numerics.loops.Exact.productError;
import static org.quadbench.numerics.loops.Exact.sumError;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Rows;

/**
 * Double-doubles on two parallel arrays (Dekker 1971). The error of a sum is small beside its
 * operands, not beside itself, which is all that the ladder's estimates assume.
 */
final class DoubleDoubleReals extends Reals {
  final DoubleDoubles parts;
  private final double[] hi;
  private final double[] lo;

  DoubleDoubleReals(DoubleDoubles parts) {
    this.parts = parts;
    hi = parts.hi();
    lo = parts.lo();
  }

  DoubleDoubleReals(double[] hi, double[] lo) {
    this(new DoubleDoubles(hi, lo));
  }

  /** Takes over two arrays of parts, and makes each high part the double nearest to the sum. */
  private static Reals normalised(double[] hi, double[] lo) {
    DoubleDoubleReals sums = new DoubleDoubleReals(hi, lo);
    sums.parts.normalise(0, hi.length);
    return sums;
  }

  /** A copy, after a step in place. */
  private Reals after(Consumer<DoubleDoubles> step) {
    DoubleDoubles copy = parts.copy();
    step.accept(copy);
    return new DoubleDoubleReals(copy);
  }

  @Override
  public int size() {
    return hi.length;
  }

  @Override
  public Precision precision() {
    return Precision.DOUBLE_DOUBLE;
  }

  @Override
  public double at(int i) {
    return hi[i];
  }

  @Override
  public double[] toDoubles() {
    return hi.clone();
  }

  @Override
  public Real get(int i) {
    return precision().real(hi[i]).plus(lo[i]);
  }

  @Override
  public Reals to(Precision precision) {
    if (precision.arbitrary()) {
      return precision.of(hi).plus(precision.of(lo));
    }
    return precision.equals(Precision.DOUBLE) ? new DoubleReals(hi) : this;
  }

  @Override
  public Reals select(int[] positions) {
    return new DoubleDoubleReals(Rows.select(hi, positions), Rows.select(lo, positions));
  }

  @Override
  public Reals slice(int from, int to) {
    Objects.checkFromToIndex(from, to, size());
    return new DoubleDoubleReals(
        Arrays.copyOfRange(hi, from, to), Arrays.copyOfRange(lo, from, to));
  }

  @Override
  Reals join(List<Reals> arrays) {
    double[][] high = new double[arrays.size()][];
    double[][] low = new double[arrays.size()][];
    Arrays.setAll(high, k -> ((DoubleDoubleReals) arrays.get(k)).hi);
    Arrays.setAll(low, k -> ((DoubleDoubleReals) arrays.get(k)).lo);
    return new DoubleDoubleReals(Doubles.concat(high), Doubles.concat(low));
  }

  @Override
  public Reals plus(Reals other) {
    return plusSigned(matching(other, DoubleDoubleReals.class), 1);
  }

  @Override
  public Reals plus(Real constant) {
    return after(y -> y.add(constant.doubleValue(), constant.lowValue(), size()));
  }

  @Override
  public Reals plus(double constant) {
    return after(y -> y.add(constant, 0, size()));
  }

  @Override
  public Reals minus(Reals other) {
    return plusSigned(matching(other, DoubleDoubleReals.class), -1);
  }

  private Reals plusSigned(DoubleDoubleReals y, double sign) {
    double[] high = new double[hi.length];
    double[] low = new double[hi.length];
    for (int i = 0; i < high.length; i++) {
      double a = hi[i];
      double b = sign * y.hi[i];
      double sum = a + b;
      low[i] = sumError(a, b, sum) + (lo[i] + sign * y.lo[i]);
      high[i] = sum;
    }
    return normalised(high, low);
  }

  @Override
  public Reals times(Reals other) {
    return after(y -> y.multiply(matching(other, DoubleDoubleReals.class).parts, size()));
  }

  @Override
  public Reals times(Real constant) {
    return after(y -> y.multiply(constant.doubleValue(), constant.lowValue(), 0, size()));
  }

  @Override
  public Reals times(double constant) {
    return after(y -> y.multiply(constant, 0, 0, size()));
  }

  @Override
  public Reals dividedBy(Reals other) {
    DoubleDoubleReals y = matching(other, DoubleDoubleReals.class);
    double[] high = new double[hi.length];
    double[] low = new double[hi.length];
    for (int i = 0; i < high.length; i++) {
      double q = hi[i] / y.hi[i];
      double product = q * y.hi[i];
      low[i] =
          ((hi[i] - product - productError(q, y.hi[i], product)) + (lo[i] - q * y.lo[i])) / y.hi[i];
      high[i] = q;
    }
    return normalised(high, low);
  }

  @Override
  public Reals abs() {
    return after(y -> y.abs(size()));
  }

  @Override
  public Reals sqrt() {
    double[] high = new double[hi.length];
    double[] low = new double[hi.length];
    for (int i = 0; i < high.length; i++) {
      double root = Math.sqrt(hi[i]);
      double square = root * root;
      low[i] =
          root == 0 ? 0 : (hi[i] - square - productError(root, root, square) + lo[i]) / (2 * root);
      high[i] = root;
    }
    return normalised(high, low);
  }

  @Override
  public Reals exp() {
    return after(y -> DoubleDoubleExp.inPlace(y, size(), Rows.zeros(DoubleDoubleExp.ROOM, size())));
  }

  @Override
  public Reals log() {
    return Taylor.log(this);
  }

  @Override
  boolean isBelow(int i, Reals other) {
    DoubleDoubleReals y = (DoubleDoubleReals) other;
    return hi[i] < y.hi[i] || (hi[i] == y.hi[i] && lo[i] < y.lo[i]);
  }

  @Override
  public CosSin cosSinPi() {
    return Taylor.cosSinPi(this);
  }

  @Override
  public Reals scalb(int[] powers) {
    return new DoubleDoubleReals(DoubleReals.scalb(hi, powers), DoubleReals.scalb(lo, powers));
  }

  @Override
  public Reals polynomial(Real... coefficients) {
    DoubleDoubles sum = new DoubleDoubles(size());
    sum.setPolynomial(Storage.parts(precision().of(coefficients)), parts, size());
    return normalised(sum.hi(), sum.lo());
  }

  @Override
  public Reals dot(Reals other) {
    DoubleDoubles sum = new DoubleDoubles(1);
    sum.setDot(0, parts, matching(other, DoubleDoubleReals.class).parts, 0, size());
    return new DoubleDoubleReals(sum);
  }
}
