package org.quadbench.numerics;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Rows;

/**
 * The arrays behind {@link Reals}, shared and not copied. The linear algebra works on them in
 * place; a formula has no use for them.
 */
public final class Storage {
  private Storage() {}

  /** The elements of an array of doubles, or the high parts of double-doubles. */
  public static double[] high(Reals x) {
    return x instanceof DoubleReals doubles ? doubles.x : parts(x).hi();
  }

  /** The high and low parts of double-doubles. */
  public static DoubleDoubles parts(Reals x) {
    return ((DoubleDoubleReals) x).parts;
  }

  /** The double-doubles with these parts. */
  public static Reals of(DoubleDoubles parts) {
    return new DoubleDoubleReals(parts);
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

  /** y − c·x. It overwrites y if that is in doubles. */
  public static Reals minusMultiple(Reals y, Real c, Reals x) {
    if (y instanceof DoubleReals) {
      Rows.add(high(y), -c.doubleValue(), high(x), 0, y.size());
      return y;
    }
    return y.minus(x.times(c));
  }
}
