package org.quadbench.kernels.product;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.quadbench.kernels.axis.Cached;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubleRows;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/**
 * The kernel k(x,y) = Σ_mn S_mn v(x)^m v(y)^n + P(r) on [0, 1], where r = |x − y| and v is x − ½ or
 * its size. For one x it is two polynomials, so that a row needs no temporary array.
 */
public final class PolynomialFactor implements KernelValues {
  /**
   * The coefficients, from the constant on.
   *
   * @param separable the symmetric S, of at most three rows
   * @param distance those of P, which has the degree 4 at most
   */
  public record Terms(List<List<Real>> separable, List<Real> distance) {}

  /** Short enough to stay in the first-level cache. */
  private static final int CHUNK = 256;

  private final boolean folded;
  private final Cached<Terms> terms;
  private final List<Reals> separable;
  private final Reals distance;

  /** The coefficients in doubles, with zeros for those that are absent. */
  private final double[][] s = Rows.zeros(3, 3);

  private final double[] p;

  /** With v = |x − ½| if it is {@code folded}; S then has two rows, and P the degree 2 at most. */
  public PolynomialFactor(boolean folded, Function<Precision, Terms> formula) {
    this.folded = folded;
    terms = new Cached<>(formula);
    Terms wide = terms.at(Precision.DOUBLE_DOUBLE);
    separable =
        wide.separable().stream().map(row -> Precision.DOUBLE_DOUBLE.of(array(row))).toList();
    distance = Precision.DOUBLE_DOUBLE.of(array(wide.distance()));
    for (int m = 0; m < separable.size(); m++) {
      s[m] = Arrays.copyOf(separable.get(m).toDoubles(), 3);
    }
    p = Arrays.copyOf(distance.toDoubles(), 5);
  }

  private static Real[] array(List<Real> coefficients) {
    return coefficients.toArray(Real[]::new);
  }

  private Reals v(Reals x) {
    return folded ? x.plus(-0.5).abs() : x.plus(-0.5);
  }

  @Override
  public Reals at(Points x, Points y) {
    Terms c = terms.at(x.precision());
    Reals a = v(x.axis(0));
    Reals b = v(y.axis(0));
    Reals sum = b.polynomial(array(c.separable().get(c.separable().size() - 1)));
    for (int m = c.separable().size() - 2; m >= 0; m--) {
      sum = sum.times(a).plus(b.polynomial(array(c.separable().get(m))));
    }
    return sum.plus(x.axis(0).minus(y.axis(0)).abs().polynomial(array(c.distance())));
  }

  @Override
  public void row(double[] x, double[][] axes, int from, int to, double[] out) {
    rowOfProduct(List.of(this), x, axes, from, to, out);
  }

  @Override
  public void row(Points x, int i, Points y, int from, double[] high, double[] low) {
    rowOfProduct(List.of(this), x, i, y, from, high, low);
  }

  /** A row in doubles of the product of one factor for each axis. */
  static void rowOfProduct(
      List<PolynomialFactor> factors, double[] x, double[][] axes, int from, int to, double[] out) {
    Arrays.fill(out, from, to, 1);
    for (int a = 0; a < x.length; a++) {
      factors.get(a).multiply(x[a], axes[a], from, to, out);
    }
  }

  /** The same in double-doubles, where each quantity is a pair of arrays, high and low. */
  static void rowOfProduct(
      List<PolynomialFactor> factors,
      Points x,
      int i,
      Points y,
      int from,
      double[] high,
      double[] low) {
    List<Reals> inV = new ArrayList<>();
    for (int a = 0; a < factors.size(); a++) {
      inV.add(factors.get(a).coefficientsAt(x.axis(a).slice(i, i + 1)));
    }
    double[][] room = Rows.zeros(8, Math.min(CHUNK, y.size() - from));
    for (int start = from; start < y.size(); start += CHUNK) {
      int count = Math.min(CHUNK, y.size() - start);
      Arrays.fill(room[0], 1);
      Arrays.fill(room[1], 0);
      for (int a = 0; a < factors.size(); a++) {
        PolynomialFactor factor = factors.get(a);
        offsets(y.axis(a), start, count, 0.5, 0, factor.folded, room);
        polynomial(inV.get(a), count, room, room[4], room[5]);
        offsets(
            y.axis(a),
            start,
            count,
            Storage.high(x.axis(a))[i],
            Storage.low(x.axis(a))[i],
            true,
            room);
        polynomial(factor.distance, count, room, room[6], room[7]);
        DoubleDoubleRows.add(room[4], room[5], 1, 0, room[6], room[7], 0, count);
        DoubleDoubleRows.multiply(room[0], room[1], room[4], room[5], count);
      }
      DoubleDoubleRows.normalise(room[0], room[1], 0, count);
      System.arraycopy(room[0], 0, high, start, count);
      System.arraycopy(room[1], 0, low, start, count);
    }
  }

  /** Σ_m S_mn v(x)^m for each n. */
  private Reals coefficientsAt(Reals x) {
    Reals a = v(x).repeated(0, separable.size());
    Reals sum = separable.get(separable.size() - 1);
    for (int m = separable.size() - 2; m >= 0; m--) {
      sum = sum.times(a).plus(separable.get(m));
    }
    return sum;
  }

  /** Leaves y − origin, or its size, in the second pair of arrays. */
  private static void offsets(
      Reals y,
      int start,
      int count,
      double origin,
      double originLow,
      boolean size,
      double[][] room) {
    System.arraycopy(Storage.high(y), start, room[2], 0, count);
    System.arraycopy(Storage.low(y), start, room[3], 0, count);
    DoubleDoubleRows.addConstant(room[2], room[3], -origin, -originLow, count);
    if (size) {
      DoubleDoubleRows.abs(room[2], room[3], count);
    }
  }

  private static void polynomial(Reals c, int count, double[][] room, double[] high, double[] low) {
    DoubleDoubleRows.polynomial(
        high, low, Storage.high(c), Storage.low(c), room[2], room[3], count);
  }

  /** out_j *= k(x, y_j). Java vectorises only short loops, so there is one for each shape. */
  private void multiply(double x, double[] y, int from, int to, double[] out) {
    double a = folded ? Math.abs(x - 0.5) : x - 0.5;
    double c0 = s[0][0] + (s[1][0] + s[2][0] * a) * a + p[0];
    double c1 = s[0][1] + (s[1][1] + s[2][1] * a) * a;
    double c2 = s[0][2] + (s[1][2] + s[2][2] * a) * a;
    if (folded) {
      multiplyFolded(x, y, from, to, out, c0, c1);
    } else {
      multiplyPlain(x, y, from, to, out, c0, c1, c2);
    }
  }

  private void multiplyFolded(
      double x, double[] y, int from, int to, double[] out, double c0, double c1) {
    double p1 = p[1];
    double p2 = p[2];
    for (int j = from; j < to; j++) {
      double r = Math.abs(y[j] - x);
      out[j] *= c0 + c1 * Math.abs(y[j] - 0.5) + (p1 + p2 * r) * r;
    }
  }

  private void multiplyPlain(
      double x, double[] y, int from, int to, double[] out, double c0, double c1, double c2) {
    double p1 = p[1];
    double p2 = p[2];
    double p3 = p[3];
    double p4 = p[4];
    for (int j = from; j < to; j++) {
      double b = y[j] - 0.5;
      double r = Math.abs(y[j] - x);
      out[j] *= c0 + (c1 + c2 * b) * b + (p1 + (p2 + (p3 + p4 * r) * r) * r) * r;
    }
  }
}
