package org.quadbench.numerics.loops;

import static org.quadbench.numerics.loops.Exact.productError;
import static org.quadbench.numerics.loops.Exact.sumError;

import java.util.Arrays;

/**
 * A row of double-doubles hi[i] + lo[i], which changes in place (Ogita, Rump and Oishi 2005). A
 * step works on the first {@code count} elements, or on those with {@code from} ≤ i < {@code to}.
 *
 * <p>The longest loops take their arrays as arguments: Java does not vectorise them on fields.
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record DoubleDoubles(double[] hi, double[] lo) {
  /** Zeros. */
  public DoubleDoubles(int size) {
    this(new double[size], new double[size]);
  }

  /** A row of its own with the same numbers. */
  public DoubleDoubles copy() {
    return new DoubleDoubles(hi.clone(), lo.clone());
  }

  /** Sets the elements from {@code at} on to those of x from {@code from} on. */
  public void copyFrom(DoubleDoubles x, int from, int at, int count) {
    System.arraycopy(x.hi, from, hi, at, count);
    System.arraycopy(x.lo, from, lo, at, count);
  }

  /** Sets the elements to a. */
  public void fill(double a, double aLow, int count) {
    Arrays.fill(hi, 0, count, a);
    Arrays.fill(lo, 0, count, aLow);
  }

  /** Makes each high part the double nearest to the sum of the two. */
  public void normalise(int from, int to) {
    for (int i = from; i < to; i++) {
      double a = hi[i];
      double b = lo[i];
      double sum = a + b;
      lo[i] = sumError(a, b, sum);
      hi[i] = sum;
    }
  }

  /** Sets one element to the inner product of x and y. */
  public void setDot(int at, DoubleDoubles x, DoubleDoubles y, int from, int to) {
    // Four interleaved sums, which are normalised every 32 terms.
    DoubleDoubles sums = new DoubleDoubles(4);
    for (int start = from; start < to; start += 128) {
      int end = Math.min(to, start + 128);
      Reductions.TWIN.forWork(4L * (end - start)).addTerms(sums, x, y, start, end);
      sums.normalise(0, 4);
    }
    for (int lane = 1; lane < 4; lane++) {
      sums.addAt(0, sums.hi[lane], sums.lo[lane]);
    }
    hi[at] = sums.hi[0] + sums.lo[0];
    lo[at] = sumError(sums.hi[0], sums.lo[0], hi[at]);
  }

  /** Adds a to element i, and leaves it to be normalised. */
  public void addAt(int i, double a, double aLow) {
    double sum = hi[i] + a;
    lo[i] += sumError(hi[i], a, sum) + aLow;
    hi[i] = sum;
  }

  /** Adds x[i], and leaves the sums to be normalised. */
  public void addDoubles(double[] x, int count) {
    for (int i = 0; i < count; i++) {
      double old = hi[i];
      double sum = old + x[i];
      lo[i] += sumError(old, x[i], sum);
      hi[i] = sum;
    }
  }

  /** Adds a. */
  public void add(double a, double aLow, int count) {
    for (int i = 0; i < count; i++) {
      double old = hi[i];
      double sum = old + a;
      lo[i] = sumError(old, a, sum) + (lo[i] + aLow);
      hi[i] = sum;
    }
    normalise(0, count);
  }

  /** Adds a·x[i], and leaves the sums to be normalised. */
  public void addMultiple(double a, double aLow, DoubleDoubles x, int from, int to) {
    for (int i = from; i < to; i++) {
      double b = x.hi[i];
      double old = hi[i];
      double product = a * b;
      double sum = old + product;
      lo[i] +=
          sumError(old, product, sum) + (productError(a, b, product) + (a * x.lo[i] + aLow * b));
      hi[i] = sum;
    }
  }

  /**
   * Sets the elements to Σ c[k]·x[i]^k, and leaves them to be normalised. This is the compensated
   * Horner rule: the low parts gather each step's error.
   */
  public void setPolynomial(DoubleDoubles c, DoubleDoubles x, int count) {
    int degree = c.hi.length - 1;
    fill(c.hi[degree], c.lo[degree], count);
    for (int k = degree - 1; k >= 0; k--) {
      hornerStep(hi, lo, x.hi, x.lo, c.hi[k], c.lo[k], count);
    }
  }

  private static void hornerStep(
      double[] hi, double[] lo, double[] x, double[] xLow, double c, double cLow, int count) {
    for (int i = 0; i < count; i++) {
      double a = hi[i];
      double b = x[i];
      double product = a * b;
      double sum = product + c;
      double cross = lo[i] * b + a * xLow[i];
      lo[i] = cross + (productError(a, b, product) + cLow) + sumError(product, c, sum);
      hi[i] = sum;
    }
  }

  /** Multiplies by a. */
  public void multiply(double a, double aLow, int from, int to) {
    for (int i = from; i < to; i++) {
      double b = hi[i];
      double product = a * b;
      double rest = productError(a, b, product) + (b * aLow + lo[i] * a);
      double sum = product + rest;
      lo[i] = rest - (sum - product);
      hi[i] = sum;
    }
  }

  /** Multiplies by x[i]. */
  public void multiply(DoubleDoubles x, int count) {
    multiply(hi, lo, x.hi, x.lo, count);
  }

  private static void multiply(double[] hi, double[] lo, double[] x, double[] xLow, int count) {
    for (int i = 0; i < count; i++) {
      double a = hi[i];
      double b = x[i];
      double product = a * b;
      double rest = productError(a, b, product) + (a * xLow[i] + lo[i] * b);
      double sum = product + rest;
      lo[i] = rest - (sum - product);
      hi[i] = sum;
    }
  }

  /** Divides by a. */
  public void divide(double a, double aLow, int from, int to) {
    double reciprocal = 1 / a;
    double product = reciprocal * a;
    double rest = 1 - product - productError(reciprocal, a, product) - reciprocal * aLow;
    multiply(reciprocal, rest * reciprocal, from, to);
  }

  /** Drops the signs. The quotient is the sign wherever the low part counts, and it vectorises. */
  public void abs(int count) {
    for (int i = 0; i < count; i++) {
      double a = hi[i];
      double size = Math.abs(a);
      lo[i] *= a / (size + Double.MIN_NORMAL);
      hi[i] = size;
    }
  }
}
