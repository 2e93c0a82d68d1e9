package org.quadbench.kernels.values;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;

/**
 * The kernel k(x,y) = Σ_mn S_mn v(x)^m v(y)^n + P(r) on [0, 1], where r = |x − y| and v is x − ½ or
 * its size. For one x it is two polynomials, so that a row needs no temporary array.
 */
public final class PolynomialFactor implements AxisFactor {
  private static final Reals HALF = Precision.DOUBLE_DOUBLE.of(0.5);

  private final boolean folded;
  private final Cached<Real[][]> separable;
  private final Cached<Real[]> distance;

  /** S and P in double-doubles. */
  private final List<Reals> wideS;

  private final Reals wideP;

  /** The same in doubles, with zeros for the coefficients that are absent. */
  private final double[][] s = Rows.zeros(3, 3);

  private final double[] p;

  /**
   * Takes the symmetric S and the coefficients of P, from the constant on. S has at most three
   * rows, and P the degree 4 at most. If it is {@code folded}, v is |x − ½|, and those limits are
   * 2.
   */
  public PolynomialFactor(
      boolean folded,
      Function<Precision, Real[][]> separable,
      Function<Precision, Real[]> distance) {
    this.folded = folded;
    this.separable = new Cached<>(separable);
    this.distance = new Cached<>(distance);
    Precision wide = Precision.DOUBLE_DOUBLE;
    wideS = Stream.of(separable.apply(wide)).map(wide::of).toList();
    wideP = wide.of(distance.apply(wide));
    for (int m = 0; m < wideS.size(); m++) {
      s[m] = Arrays.copyOf(wideS.get(m).toDoubles(), 3);
    }
    p = Arrays.copyOf(wideP.toDoubles(), 5);
  }

  private Reals v(Reals x) {
    return folded ? x.plus(-0.5).abs() : x.plus(-0.5);
  }

  /** Σ_m c_m a^m, by Horner's rule. */
  private Reals inPowersOf(Reals a, IntFunction<Reals> c) {
    Reals sum = c.apply(wideS.size() - 1);
    for (int m = wideS.size() - 2; m >= 0; m--) {
      sum = sum.times(a).plus(c.apply(m));
    }
    return sum;
  }

  @Override
  public Parts at(Reals x, Reals y) {
    Reals b = v(y);
    Reals sum = inPowersOf(v(x), m -> b.polynomial(separable.at(x.precision())[m]));
    return new Parts(null, sum.plus(x.minus(y).abs().polynomial(distance.at(x.precision()))));
  }

  @Override
  public void multiply(Reals x, int i, Reals y, RowChunk chunk) {
    Reals inV = inPowersOf(v(x.repeated(i, wideS.size())), wideS::get);

    chunk.setDifference(y, HALF, 0);
    if (folded) {
      chunk.u.abs(chunk.count);
    }
    chunk.value.setPolynomial(Storage.parts(inV), chunk.u, chunk.count);
    chunk.setDifference(y, x, i);
    chunk.u.abs(chunk.count);
    chunk.term.setPolynomial(Storage.parts(wideP), chunk.u, chunk.count);
    chunk.value.addMultiple(1, 0, chunk.term, 0, chunk.count);
    chunk.timesValue();
  }

  /** Java vectorises only short loops, so there is one for each shape. */
  @Override
  public void multiply(double x, double[] y, int from, int to, double[] out) {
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
