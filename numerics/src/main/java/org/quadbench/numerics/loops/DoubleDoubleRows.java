package org.quadbench.numerics.loops;

import static org.quadbench.numerics.loops.Exact.productError;
import static org.quadbench.numerics.loops.Exact.sumError;

import java.util.Arrays;

/** The inner loops of dense linear algebra in double-double (Ogita, Rump and Oishi 2005). */
public final class DoubleDoubleRows {
  private DoubleDoubleRows() {}

  /** Makes each high part the double nearest to the sum of the two. */
  public static void normalise(double[] hi, double[] lo, int from, int to) {
    for (int i = from; i < to; i++) {
      double a = hi[i];
      double b = lo[i];
      double sum = a + b;
      lo[i] = sumError(a, b, sum);
      hi[i] = sum;
    }
  }

  /**
   * Puts the high and low part of Σ x[i]·y[i] over {@code from} ≤ i < {@code to} in {@code out}.
   */
  public static void dot(
      double[] x, double[] xLow, double[] y, double[] yLow, int from, int to, double[] out) {
    // Four interleaved sums, as high and then low parts, which are normalised every 32 terms.
    double[] sums = new double[8];
    for (int start = from; start < to; start += 128) {
      int end = Math.min(to, start + 128);
      int done = steps(end - start).dot(x, xLow, y, yLow, start, end, sums);
      addTerms(x, xLow, y, yLow, done, end, sums);
      for (int lane = 0; lane < 4; lane++) {
        double low = sums[4 + lane];
        sums[4 + lane] = 0;
        accumulate(sums, lane, low, 0);
      }
    }
    for (int lane = 1; lane < 4; lane++) {
      accumulate(sums, 0, sums[lane], sums[4 + lane]);
    }
    out[0] = sums[0] + sums[4];
    out[1] = sumError(sums[0], sums[4], out[0]);
  }

  static void addTerms(
      double[] x, double[] xLow, double[] y, double[] yLow, int from, int to, double[] sums) {
    for (int i = from; i < to; i++) {
      double product = x[i] * y[i];
      double rest = productError(x[i], y[i], product) + (x[i] * yLow[i] + xLow[i] * y[i]);
      accumulate(sums, (i - from) & 3, product, rest);
    }
  }

  private static void accumulate(double[] sums, int lane, double high, double low) {
    double sum = sums[lane] + high;
    sums[4 + lane] += sumError(sums[lane], high, sum) + low;
    sums[lane] = sum;
  }

  /** y[i] += x[i] for the first {@code count}, leaving y to be normalised. */
  public static void addDoubles(double[] y, double[] yLow, double[] x, int count) {
    for (int i = 0; i < count; i++) {
      double old = y[i];
      double sum = old + x[i];
      yLow[i] += sumError(old, x[i], sum);
      y[i] = sum;
    }
  }

  /** y[i] += a for the first {@code count}. */
  public static void addConstant(double[] y, double[] yLow, double a, double aLow, int count) {
    for (int i = 0; i < count; i++) {
      double old = y[i];
      double sum = old + a;
      yLow[i] = sumError(old, a, sum) + (yLow[i] + aLow);
      y[i] = sum;
    }
    normalise(y, yLow, 0, count);
  }

  /**
   * y[i] = Σ c[k]·x[i]^k for the first {@code count}, leaving y to be normalised. This is the
   * compensated Horner rule: the low parts gather each step's error.
   */
  public static void polynomial(
      double[] y, double[] yLow, double[] c, double[] cLow, double[] x, double[] xLow, int count) {
    Arrays.fill(y, 0, count, c[c.length - 1]);
    Arrays.fill(yLow, 0, count, cLow[c.length - 1]);
    for (int k = c.length - 2; k >= 0; k--) {
      hornerStep(y, yLow, x, xLow, c[k], cLow[k], count);
    }
  }

  private static void hornerStep(
      double[] y, double[] yLow, double[] x, double[] xLow, double c, double cLow, int count) {
    for (int i = 0; i < count; i++) {
      double a = y[i];
      double b = x[i];
      double product = a * b;
      double sum = product + c;
      yLow[i] =
          (yLow[i] * b + a * xLow[i])
              + (productError(a, b, product) + cLow)
              + sumError(product, c, sum);
      y[i] = sum;
    }
  }

  /** y[i] *= a over {@code from} ≤ i < {@code to}. */
  public static void multiply(double[] y, double[] yLow, double a, double aLow, int from, int to) {
    for (int i = from; i < to; i++) {
      double b = y[i];
      double product = a * b;
      double rest = productError(a, b, product) + (b * aLow + yLow[i] * a);
      double sum = product + rest;
      yLow[i] = rest - (sum - product);
      y[i] = sum;
    }
  }

  /** y[i] *= x[i] for the first {@code count}. */
  public static void multiply(double[] y, double[] yLow, double[] x, double[] xLow, int count) {
    for (int i = 0; i < count; i++) {
      double a = y[i];
      double b = x[i];
      double product = a * b;
      double rest = productError(a, b, product) + (a * xLow[i] + yLow[i] * b);
      double sum = product + rest;
      yLow[i] = rest - (sum - product);
      y[i] = sum;
    }
  }

  /** y[i] = |y[i]|. The quotient is the sign wherever the low part counts, and it vectorises. */
  public static void abs(double[] y, double[] yLow, int count) {
    for (int i = 0; i < count; i++) {
      double a = y[i];
      double size = Math.abs(a);
      yLow[i] *= a / (size + Double.MIN_NORMAL);
      y[i] = size;
    }
  }

  /** y[i] /= a over {@code from} ≤ i < {@code to}. */
  public static void divide(double[] y, double[] yLow, double a, double aLow, int from, int to) {
    double reciprocal = 1 / a;
    double product = reciprocal * a;
    double rest =
        (1 - product - productError(reciprocal, a, product) - reciprocal * aLow) * reciprocal;
    multiply(y, yLow, reciprocal, rest, from, to);
  }

  /** y[i] += a·x[i] over {@code from} ≤ i < {@code to}, leaving y to be normalised. */
  public static void add(
      double[] y,
      double[] yLow,
      double a,
      double aLow,
      double[] x,
      double[] xLow,
      int from,
      int to) {
    for (int i = steps(to - from).add(y, yLow, a, aLow, x, xLow, from, to); i < to; i++) {
      double b = x[i];
      double old = y[i];
      double product = a * b;
      double sum = old + product;
      yLow[i] +=
          sumError(old, product, sum) + (productError(a, b, product) + (a * xLow[i] + aLow * b));
      y[i] = sum;
    }
  }

  private static DoubleDoubleSteps steps(int terms) {
    return DoubleDoubleSteps.TWIN.forWork(4L * terms);
  }
}
