package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.FixedPoint;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/**
 * Cholesky's factorisation in arbitrary precision. Scaled by powers of two to a diagonal of at most
 * ¼, A has factors whose entries are at most ½, so fixed point loses nothing that {@link Solver}
 * counts on. The rows and columns are held reversed: S A S = TᵀT, with a lower triangular T.
 */
final class FixedCholesky implements Inverse {
  private final Precision precision;

  /** log₂ S, reversed. */
  private final int[] scales;

  private final FixedTriangle factor;

  /** Takes each row of A from its diagonal on. */
  FixedCholesky(IntFunction<Reals> upper, int n, Pivots pivots) {
    precision = upper.apply(0).precision();

    scales = new int[n];
    for (int i = 0; i < n; i++) {
      Real diagonal = upper.apply(i).get(0);
      scales[n - 1 - i] =
          diagonal.signum() == 0 ? 0 : Cap.onScale(-((diagonal.magnitude() + 3) >> 1));
    }
    factor = new FixedTriangle(precision, n);
    FixedColumns done = new FixedColumns(precision, n, n);
    for (int i = 0; i < n; i++) {
      int last = n - 1 - i;
      int[] both = new int[last + 1];
      Arrays.setAll(both, j -> scales[j] + scales[last]);
      FixedPoint row = FixedPoint.of(upper.apply(i).reversed().scalb(both));
      pivots.require(i, row.exponent() <= 0);
      row.raise(0);
      done.subtractProducts(row, last);
      Real pivot = row.get(last);
      pivots.require(i, pivot.signum() > 0);
      pivots.check(i, pivot.magnitude() - both[last]);
      Real reciprocal = precision.real(1).dividedBy(pivot.sqrt());
      FixedPoint scaled = row.times(reciprocal, last);
      // An entry of 1 or more would make a later pivot negative.
      pivots.require(i, scaled.exponent() < 0 || isSmall(scaled));
      factor.set(last, scaled, reciprocal);
      done.add(scaled);
    }
  }

  private static boolean isSmall(FixedPoint row) {
    return row.exponent() == 0 && Arrays.stream(row.planes()[0]).allMatch(x -> Math.abs(x) <= 1);
  }

  @Override
  public Reals solve(Reals b) {
    Real[] y = factor.solveTransposed(FixedPoint.of(b.reversed().scalb(scales)), 0);
    return precision.of(factor.solve(i -> y[i])).scalb(scales).reversed();
  }
}
