package org.quadbench.numerics;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Elementwise;
import org.quadbench.numerics.loops.Rows;

/** Arrays of doubles. Each loop is simple enough for the compiler to vectorise. */
final class DoubleReals extends Reals {
  private static final int SIDE_BY_SIDE = 256;

  final double[] x;

  DoubleReals(double[] x) {
    this.x = x;
  }

  @Override
  public int size() {
    return x.length;
  }

  @Override
  public Precision precision() {
    return Precision.DOUBLE;
  }

  @Override
  public double at(int i) {
    return x[i];
  }

  @Override
  public Real get(int i) {
    return Precision.DOUBLE.real(x[i]);
  }

  @Override
  public double[] toDoubles() {
    return x.clone();
  }

  @Override
  public Reals to(Precision precision) {
    if (precision.arbitrary()) {
      return BigReals.of(precision, x);
    }
    return precision.equals(Precision.DOUBLE)
        ? this
        : new DoubleDoubleReals(x, new double[x.length]);
  }

  @Override
  public Reals select(int[] positions) {
    return new DoubleReals(Rows.select(x, positions));
  }

  @Override
  public Reals slice(int from, int to) {
    Objects.checkFromToIndex(from, to, x.length);
    return new DoubleReals(Arrays.copyOfRange(x, from, to));
  }

  @Override
  Reals join(List<Reals> parts) {
    double[][] arrays = new double[parts.size()][];
    Arrays.setAll(arrays, k -> ((DoubleReals) parts.get(k)).x);
    return new DoubleReals(Doubles.concat(arrays));
  }

  /** The elements of an array that matches this one. */
  private double[] alike(Reals other) {
    return other instanceof DoubleReals that && that.x.length == x.length
        ? that.x
        : matching(other, DoubleReals.class).x;
  }

  @Override
  public Reals repeated(int i, int count) {
    return Precision.DOUBLE.fill(count, x[i]);
  }

  @Override
  public Reals plus(Reals other) {
    return new DoubleReals(Elementwise.sum(new double[x.length], x, alike(other), x.length));
  }

  @Override
  public Reals plus(Real constant) {
    return plus(constant.doubleValue());
  }

  @Override
  public Reals plus(double constant) {
    double[] z = new double[x.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = x[i] + constant;
    }
    return new DoubleReals(z);
  }

  @Override
  public Reals minus(Reals other) {
    return new DoubleReals(Elementwise.difference(new double[x.length], x, alike(other), x.length));
  }

  @Override
  public Reals times(Reals other) {
    return new DoubleReals(Elementwise.product(new double[x.length], x, alike(other), x.length));
  }

  @Override
  public Reals times(Real constant) {
    return times(constant.doubleValue());
  }

  @Override
  public Reals times(double constant) {
    double[] z = new double[x.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = x[i] * constant;
    }
    return new DoubleReals(z);
  }

  @Override
  public Reals dividedBy(Reals other) {
    return new DoubleReals(Elementwise.quotient(new double[x.length], x, alike(other), x.length));
  }

  @Override
  public Reals abs() {
    double[] z = new double[x.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = Math.abs(x[i]);
    }
    return new DoubleReals(z);
  }

  @Override
  public Reals sqrt() {
    double[] z = new double[x.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = Math.sqrt(x[i]);
    }
    return new DoubleReals(z);
  }

  @Override
  public Reals exp() {
    double[] z = new double[x.length];
    Rows.exp(x, z, 0, z.length);
    return new DoubleReals(z);
  }

  @Override
  public Reals log() {
    double[] z = new double[x.length];
    Arrays.setAll(z, i -> StrictMath.log(x[i]));
    return new DoubleReals(z);
  }

  @Override
  public Reals min(Reals other) {
    double[] y = alike(other);
    double[] z = new double[x.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = Math.min(x[i], y[i]);
    }
    return new DoubleReals(z);
  }

  @Override
  public Reals max(Reals other) {
    double[] y = alike(other);
    double[] z = new double[x.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = Math.max(x[i], y[i]);
    }
    return new DoubleReals(z);
  }

  @Override
  public CosSin cosSinPi() {
    return Taylor.cosSinPi(x);
  }

  @Override
  CosSin turn(Reals sin, CosSin by) {
    double[] y = alike(sin);
    double[] c = alike(by.cos());
    double[] s = alike(by.sin());
    double[] re = new double[x.length];
    double[] im = new double[x.length];
    for (int i = 0; i < re.length; i++) {
      re[i] = x[i] * c[i] - y[i] * s[i];
    }
    for (int i = 0; i < im.length; i++) {
      im[i] = y[i] * c[i] + x[i] * s[i];
    }
    return new CosSin(new DoubleReals(re), new DoubleReals(im));
  }

  @Override
  public Reals scalb(int[] powers) {
    return new DoubleReals(scalb(x, powers));
  }

  static double[] scalb(double[] x, int[] powers) {
    double[] z = new double[x.length];
    Arrays.setAll(z, i -> Math.scalb(x[i], powers[i]));
    return z;
  }

  @Override
  public Reals polynomial(Real... coefficients) {
    double[] z = new double[x.length];
    for (int k = coefficients.length - 1; k >= 0; k--) {
      hornerStep(z, x, coefficients[k].doubleValue());
    }
    return new DoubleReals(z);
  }

  private static void hornerStep(double[] z, double[] x, double c) {
    for (int i = 0; i < z.length; i++) {
      z[i] = z[i] * x[i] + c;
    }
  }

  @Override
  public Reals sum() {
    double even = 0;
    double odd = 0;
    for (int i = 1; i < x.length; i += 2) {
      even += x[i - 1];
      odd += x[i];
    }
    return new DoubleReals(new double[] {even + odd + (x.length % 2 == 1 ? x[x.length - 1] : 0)});
  }

  /** Many sums side by side, which vectorises. Their low parts are normalised every 16 terms. */
  @Override
  public Reals wideSum() {
    int width = Math.min(x.length, SIDE_BY_SIDE);
    DoubleDoubles sums = new DoubleDoubles(width);
    double[] terms = new double[width];
    for (int from = 0, turn = 1; from < x.length; from += width, turn++) {
      int count = Math.min(width, x.length - from);
      System.arraycopy(x, from, terms, 0, count);
      sums.addDoubles(terms, count);
      if (turn % 16 == 0 || from + count == x.length) {
        sums.normalise(0, width);
      }
    }
    return new DoubleDoubleReals(sums).sum();
  }

  @Override
  public Reals dot(Reals other) {
    return new DoubleReals(new double[] {Rows.dot(x, alike(other), 0, x.length)});
  }
}
