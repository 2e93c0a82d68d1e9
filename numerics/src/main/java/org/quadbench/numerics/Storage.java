package org.quadbench.numerics;

/**
 * The arrays behind {@link Reals}, shared and not copied. The linear algebra works on them in
 * place; a formula has no use for them.
 */
public final class Storage {
  private Storage() {}

  /** The elements of an array of doubles, or the high parts of double-doubles. */
  public static double[] high(Reals x) {
    return x instanceof DoubleReals doubles ? doubles.x : ((DoubleDoubleReals) x).hi;
  }

  /** The low parts of double-doubles. */
  public static double[] low(Reals x) {
    return ((DoubleDoubleReals) x).lo;
  }

  /** The double-doubles with these parts. */
  public static Reals doubleDoubles(double[] high, double[] low) {
    return new DoubleDoubleReals(high, low);
  }

  /** The elements of an array of arbitrary precision. */
  public static Real[] elements(Reals x) {
    return ((BigReals) x).x;
  }

  /** The array with these elements, which have the given arbitrary precision. */
  public static Reals of(Precision precision, Real[] elements) {
    return new BigReals(precision, elements);
  }

  /** Σ x[i]·y[i] over {@code from} ≤ i < {@code to}, rounded once. */
  public static Real dot(Real[] x, Real[] y, int from, int to, int bits) {
    return BigReals.dot(x, y, from, to, bits);
  }

  /** Refuses two arrays that differ in size or precision. */
  public static void requireMatch(Reals x, Reals y) {
    x.matching(y, Reals.class);
  }
}
