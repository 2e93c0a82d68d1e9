package org.quadbench.numerics;

import static org.quadbench.numerics.loops.Exact.productError;
import static org.quadbench.numerics.loops.Exact.sumError;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.quadbench.numerics.loops.DoubleDoubleRows;
import org.quadbench.numerics.loops.Rows;

/**
 * Double-doubles on two parallel arrays (Dekker 1971). The error of a sum is small beside its
 * operands, not beside itself, which is all that the ladder's estimates assume.
 */
final class DoubleDoubleReals extends Reals {
  final double[] hi;
  final double[] lo;

  DoubleDoubleReals(double[] hi, double[] lo) {
    this.hi = hi;
    this.lo = lo;
  }

  /** Takes over two arrays of parts, and makes each high part the double nearest to the sum. */
  static DoubleDoubleReals normalised(double[] hi, double[] lo) {
    DoubleDoubleRows.normalise(hi, lo, 0, hi.length);
    return new DoubleDoubleReals(hi, lo);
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
  Reals join(List<Reals> parts) {
    return new DoubleDoubleReals(
        Doubles.concat(
            parts.stream().map(part -> ((DoubleDoubleReals) part).hi).toArray(double[][]::new)),
        Doubles.concat(
            parts.stream().map(part -> ((DoubleDoubleReals) part).lo).toArray(double[][]::new)));
  }

  @Override
  public Reals plus(Reals other) {
    return plusSigned(matching(other, DoubleDoubleReals.class), 1);
  }

  @Override
  public Reals plus(Real constant) {
    return plusPair(constant.doubleValue(), constant.lowValue());
  }

  @Override
  public Reals plus(double constant) {
    return plusPair(constant, 0);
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

  private DoubleDoubleReals copy() {
    return new DoubleDoubleReals(hi.clone(), lo.clone());
  }

  private Reals plusPair(double b, double bLow) {
    DoubleDoubleReals sum = copy();
    DoubleDoubleRows.addConstant(sum.hi, sum.lo, b, bLow, hi.length);
    return sum;
  }

  @Override
  public Reals times(Reals other) {
    DoubleDoubleReals y = matching(other, DoubleDoubleReals.class);
    DoubleDoubleReals product = copy();
    DoubleDoubleRows.multiply(product.hi, product.lo, y.hi, y.lo, hi.length);
    return product;
  }

  @Override
  public Reals times(Real constant) {
    return timesPair(constant.doubleValue(), constant.lowValue());
  }

  @Override
  public Reals times(double constant) {
    return timesPair(constant, 0);
  }

  private Reals timesPair(double b, double bLow) {
    DoubleDoubleReals product = copy();
    DoubleDoubleRows.multiply(product.hi, product.lo, b, bLow, 0, hi.length);
    return product;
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
    DoubleDoubleReals size = copy();
    DoubleDoubleRows.abs(size.hi, size.lo, hi.length);
    return size;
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
    DoubleDoubleReals power = copy();
    DoubleDoubleExp.inPlace(
        power.hi, power.lo, hi.length, Rows.zeros(DoubleDoubleExp.ROOM, hi.length));
    return power;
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
    double[] c = new double[coefficients.length];
    double[] cLow = new double[c.length];
    for (int k = 0; k < c.length; k++) {
      c[k] = coefficients[k].doubleValue();
      cLow[k] = coefficients[k].lowValue();
    }
    DoubleDoubleReals sum = new DoubleDoubleReals(new double[hi.length], new double[hi.length]);
    DoubleDoubleRows.polynomial(sum.hi, sum.lo, c, cLow, hi, lo, hi.length);
    return normalised(sum.hi, sum.lo);
  }

  @Override
  public Reals dot(Reals other) {
    DoubleDoubleReals y = matching(other, DoubleDoubleReals.class);
    double[] sum = new double[2];
    DoubleDoubleRows.dot(hi, lo, y.hi, y.lo, 0, hi.length, sum);
    return new DoubleDoubleReals(new double[] {sum[0]}, new double[] {sum[1]});
  }
}
