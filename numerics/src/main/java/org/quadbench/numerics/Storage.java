package org.quadbench.numerics;

import java.util.List;
import java.util.function.IntUnaryOperator;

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

  /** As {@link Real#magnitude}, for element i of an array of arbitrary precision. */
  public static long magnitude(Reals x, int i) {
    return ((BigReals) x).magnitude(i);
  }

  /** Element position(k) of each array k, in arbitrary precision. */
  public static Reals oneOfEach(List<Reals> arrays, IntUnaryOperator position) {
    return ((BigReals) arrays.get(0))
        .gathered(arrays, arrays.size(), position, k -> position.applyAsInt(k) + 1);
  }

  /** Σ a_k·rows[k] in arbitrary precision, with each element rounded once. */
  public static Reals combination(Reals a, List<Reals> rows) {
    return ((BigReals) a).combination(rows);
  }

  /** Refuses two arrays that differ in size or precision. */
  public static void requireMatch(Reals x, Reals y) {
    x.matching(y, Reals.class);
  }
}
