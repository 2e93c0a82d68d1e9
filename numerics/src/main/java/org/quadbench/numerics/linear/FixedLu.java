package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.FixedPoint;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/**
 * Aᵀ P = L U with pivoting, in arbitrary precision. No entry of U exceeds 1, so fixed point keeps
 * the errors in each column of A small beside that column. U is held with its rows and columns
 * reversed, which makes it lower triangular.
 */
final class FixedLu implements Inverse {
  private final Precision precision;
  private final FixedTriangle lower;
  private final FixedTriangle upper;

  /** The column of Aᵀ that stands at each reversed position. */
  private final int[] order;

  FixedLu(List<Reals> transposed, Pivots pivots) {
    int n = transposed.size();
    precision = transposed.get(0).precision();
    lower = new FixedTriangle(precision, n);
    upper = new FixedTriangle(precision, n);
    order = IntStream.range(0, n).toArray();
    Real one = precision.real(1);
    for (int i = 0; i < n; i++) {
      int last = n - 1 - i;
      FixedPoint row = FixedPoint.of(transposed.get(i).select(order));
      Real[] multipliers = reversed(upper.solveTransposed(row, last + 1));
      int best = row.largest(last + 1);
      row.swap(best, last);
      upper.swapColumns(best, last, last + 1);
      int kept = order[best];
      order[best] = order[last];
      order[last] = kept;
      Real pivot = row.get(last);
      pivots.check(i, pivot.magnitude());
      Real reciprocal = one.dividedBy(pivot);
      lower.set(i, FixedPoint.of(precision.of(multipliers)), reciprocal);
      upper.set(last, row.times(reciprocal, last), one);
    }
  }

  private static Real[] reversed(Real[] x) {
    Collections.reverse(Arrays.asList(x));
    return x;
  }

  @Override
  public Reals solve(Reals b) {
    Real[] y = reversed(upper.solveTransposed(FixedPoint.of(b.select(order)), 0));
    return precision.of(lower.solveTransposed(FixedPoint.of(precision.of(y)), 0));
  }

  @Override
  public Reals solveTransposed(Reals b) {
    Real[] y = reversed(lower.solve(b::get));
    return precision.of(upper.solve(i -> y[i])).spread(order, order.length);
  }
}
