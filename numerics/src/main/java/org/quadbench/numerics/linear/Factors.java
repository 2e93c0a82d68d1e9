package org.quadbench.numerics.linear;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Products.Span;

/**
 * A square matrix A as triangular factors: L D Lᵀ if it is symmetric, else LU of Aᵀ with pivoting.
 */
final class Factors implements Inverse {
  /** A pivot with fewer significant bits than this is lost. */
  private static final int PIVOT_BITS = 12;

  private final Dense lu;
  private final boolean symmetric;
  private final int[] order;

  /**
   * Factors {@code transposed}, which holds Aᵀ, in place.
   *
   * @param magnitudes about log₂ of the size of each pivot, had nothing cancelled
   */
  Factors(Dense transposed, long[] magnitudes, boolean symmetric, boolean maybeSingular) {
    int n = transposed.height;
    Cap.onFactorisation(n, transposed.precision);
    this.lu = transposed;
    this.symmetric = symmetric;
    this.order = IntStream.range(0, n).toArray();
    factor(0, n, i -> divide(i, magnitudes[i] - lu.precision.bits() + PIVOT_BITS, maybeSingular));
  }

  /**
   * Factors rows from which all columns before {@code top} are eliminated: in blocks that stay in
   * the cache, those in groups that stay in registers, and those row by row.
   */
  private void factor(int top, int bottom, IntConsumer divide) {
    int size = bottom - top;
    int step = size > 256 ? 96 : size > 4 ? 4 : 1;
    for (int first = top; first < bottom; first += step) {
      int last = Math.min(bottom, first + step);
      if (first > top) {
        lu.eliminate(new Span(first, last), new Span(top, first), symmetric);
      }
      if (step == 1) {
        divide.accept(first);
      } else {
        factor(first, last, divide);
      }
    }
  }

  private void divide(int i, long lost, boolean maybeSingular) {
    if (!symmetric) {
      choosePivot(i);
    }
    if (lu.magnitude(i, i) <= Math.max(lost, Dense.NOTHING) || (symmetric && !lu.positive(i, i))) {
      throw new Imprecise(
          "pivot " + (i + 1) + " of " + lu.height + " vanishes", maybeSingular ? i : -1, false);
    }
    lu.divideByPivot(i);
  }

  private void choosePivot(int i) {
    int best = lu.largest(i, i);
    lu.swapColumns(i, best);
    int kept = order[i];
    order[i] = order[best];
    order[best] = kept;
  }

  @Override
  public Reals solve(Reals b) {
    return lu.solveTransposed(symmetric ? b : b.select(order));
  }

  @Override
  public Reals solveTransposed(Reals b) {
    if (symmetric) {
      return solve(b);
    }
    int[] back = new int[order.length];
    for (int i = 0; i < order.length; i++) {
      back[order[i]] = i;
    }
    return lu.solve(b).select(back);
  }
}
