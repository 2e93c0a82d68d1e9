package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/**
 * Keeps two vectors of points in registers while the terms pass. The last two overlap those before,
 * and store some numbers twice.
 */
final class VectorPolynomialSteps implements PolynomialSteps, Runnable {
  private static final int WIDTH = 2 * LANES;

  /** A one amid zeros, from which a vector with a one in any lane or in none is read. */
  private static final double[] ONE_LANE = oneLane();

  private final double[][] rehearsed = Rows.zeros(3, 64);
  private final int[] rehearsedOrder = new int[64];

  /** Adding −0 changes no number, not even the sign of a zero. */
  private static double[] oneLane() {
    double[] lanes = new double[2 * WIDTH + 1];
    Arrays.fill(lanes, -0.0);
    lanes[WIDTH] = 1;
    return lanes;
  }

  @Override
  public void horner(double[][] c, double[][] z, double[][] values) {
    int n = z[0].length;
    if (n < WIDTH) {
      PolynomialSteps.super.horner(c, z, values);
      return;
    }
    for (int i = 0; i < n; i += WIDTH) {
      horner(c[0], c[1], z, values, Math.min(i, n - WIDTH));
    }
  }

  private static void horner(double[] cRe, double[] cIm, double[][] z, double[][] values, int i) {
    DoubleVector x0 = fromArray(SPECIES, z[0], i);
    DoubleVector y0 = fromArray(SPECIES, z[1], i);
    DoubleVector x1 = fromArray(SPECIES, z[0], i + LANES);
    DoubleVector y1 = fromArray(SPECIES, z[1], i + LANES);
    DoubleVector a0 = DoubleVector.zero(SPECIES);
    DoubleVector b0 = a0;
    DoubleVector a1 = a0;
    DoubleVector b1 = a0;
    for (int m = cRe.length - 1; m >= 0; m--) {
      DoubleVector p = broadcast(SPECIES, cRe[m]);
      DoubleVector q = broadcast(SPECIES, cIm[m]);
      DoubleVector next = a0.mul(x0).sub(b0.mul(y0)).add(p);
      b0 = a0.mul(y0).add(b0.mul(x0)).add(q);
      a0 = next;
      next = a1.mul(x1).sub(b1.mul(y1)).add(p);
      b1 = a1.mul(y1).add(b1.mul(x1)).add(q);
      a1 = next;
    }
    a0.intoArray(values[0], i);
    b0.intoArray(values[1], i);
    a1.intoArray(values[0], i + LANES);
    b1.intoArray(values[1], i + LANES);
  }

  @Override
  public void sines(double[][] h, int[] order, double[][] z, boolean own, double[] products) {
    int n = products.length;
    if (n < WIDTH) {
      PolynomialSteps.super.sines(h, order, z, own, products);
      return;
    }
    for (int i = 0; i < n; i += WIDTH) {
      int first = Math.min(i, n - WIDTH);
      sines(h[0], h[1], order, z, own ? first : -WIDTH, products, first);
    }
  }

  /**
   * A point's own factor is exactly 0, so one is added to it. The first point is h_own, unless
   * {@code own} is so far below 0 that no point is an h.
   */
  private static void sines(
      double[] hRe, double[] hIm, int[] order, double[][] z, int own, double[] products, int i) {
    DoubleVector two = broadcast(SPECIES, 2.0);
    DoubleVector x0 = fromArray(SPECIES, z[0], i).mul(two);
    DoubleVector y0 = fromArray(SPECIES, z[1], i).mul(two);
    DoubleVector x1 = fromArray(SPECIES, z[0], i + LANES).mul(two);
    DoubleVector y1 = fromArray(SPECIES, z[1], i + LANES).mul(two);
    DoubleVector p0 = broadcast(SPECIES, 1.0);
    DoubleVector p1 = p0;
    for (int j : order) {
      DoubleVector c = broadcast(SPECIES, hRe[j]);
      DoubleVector s = broadcast(SPECIES, hIm[j]);
      int at = Math.max(0, Math.min(WIDTH + 1, WIDTH + own - j));
      p0 = p0.mul(y0.mul(c).sub(x0.mul(s)).add(fromArray(SPECIES, ONE_LANE, at)));
      p1 = p1.mul(y1.mul(c).sub(x1.mul(s)).add(fromArray(SPECIES, ONE_LANE, at + LANES)));
    }
    p0.intoArray(products, i);
    p1.intoArray(products, i + LANES);
  }

  @Override
  public void hornerWithSquares(double[][] c, double[][] e, double[][] z, double[][] values) {
    int n = z[0].length;
    if (n < WIDTH) {
      PolynomialSteps.super.hornerWithSquares(c, e, z, values);
      return;
    }
    for (int i = 0; i < n; i += WIDTH) {
      hornerWithSquares(c[0], c[1], e[0], e[1], z, values, Math.min(i, n - WIDTH));
    }
  }

  private static void hornerWithSquares(
      double[] cRe,
      double[] cIm,
      double[] eRe,
      double[] eIm,
      double[][] z,
      double[][] values,
      int i) {
    DoubleVector x0 = fromArray(SPECIES, z[0], i);
    DoubleVector y0 = fromArray(SPECIES, z[1], i);
    DoubleVector x1 = fromArray(SPECIES, z[0], i + LANES);
    DoubleVector y1 = fromArray(SPECIES, z[1], i + LANES);
    DoubleVector a0 = DoubleVector.zero(SPECIES);
    DoubleVector b0 = a0;
    DoubleVector s0 = a0;
    DoubleVector a1 = a0;
    DoubleVector b1 = a0;
    DoubleVector s1 = a0;
    for (int m = cRe.length - 1; m >= 0; m--) {
      DoubleVector p = broadcast(SPECIES, cRe[m]);
      DoubleVector q = broadcast(SPECIES, cIm[m]);
      DoubleVector next = a0.mul(x0).sub(b0.mul(y0)).add(p);
      b0 = a0.mul(y0).add(b0.mul(x0)).add(q);
      a0 = next;
      next = a1.mul(x1).sub(b1.mul(y1)).add(p);
      b1 = a1.mul(y1).add(b1.mul(x1)).add(q);
      a1 = next;
      p = broadcast(SPECIES, eRe[m]);
      q = broadcast(SPECIES, eIm[m]);
      DoubleVector u = a0.add(p);
      DoubleVector v = b0.add(q);
      s0 = s0.add(u.mul(u).add(v.mul(v)));
      u = a1.add(p);
      v = b1.add(q);
      s1 = s1.add(u.mul(u).add(v.mul(v)));
    }
    a0.intoArray(values[0], i);
    b0.intoArray(values[1], i);
    s0.intoArray(values[2], i);
    a1.intoArray(values[0], i + LANES);
    b1.intoArray(values[1], i + LANES);
    s1.intoArray(values[2], i + LANES);
  }

  @Override
  public void run() {
    double[][] x = rehearsed;
    horner(x, x, x);
    hornerWithSquares(x, x, x, x);
    sines(x, rehearsedOrder, x, false, x[2]);
  }
}
