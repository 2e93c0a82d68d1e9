package org.quadbench.numerics.linear;

import java.util.stream.IntStream;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Products.Span;

/**
 * A square matrix A as triangular factors: L D Lᵀ if it is symmetric, else LU of Aᵀ with pivoting.
 */
final class Factors implements Inverse {
  private final MutableDense lu;
  private final Pivots pivots;
  private final boolean symmetric;
  private final int[] order;

  /** Factors {@code transposed}, which holds Aᵀ, in place. */
  Factors(MutableDense transposed, boolean symmetric, Pivots pivots) {
    this.lu = transposed;
    this.symmetric = symmetric;
    this.pivots = pivots;
    this.order = IntStream.range(0, lu.height).toArray();
    factor(0, lu.height);
  }

  /**
   * Factors rows from which all columns before {@code top} are eliminated: in blocks that stay in
   * the cache, those in groups that stay in registers, and those row by row.
   */
  private void factor(int top, int bottom) {
    int size = bottom - top;
    int step = size > 256 ? 96 : size > 4 ? 4 : 1;
    for (int first = top; first < bottom; first += step) {
      int last = Math.min(bottom, first + step);
      if (first > top) {
        lu.eliminate(new Span(first, last), new Span(top, first), symmetric);
      }
      if (step == 1) {
        divide(first);
      } else {
        factor(first, last);
      }
    }
  }

  private void divide(int i) {
    if (!symmetric) {
      choosePivot(i);
    }
    pivots.check(i, lu.magnitude(i, i));
    pivots.require(i, !symmetric || lu.at(i, i) > 0);
    lu.divideByPivot(i);
  }

  private void choosePivot(int i) {
    int best = lu.largest(i);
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
    return lu.solve(b).select(inverse(order));
  }

  /** The permutation that undoes this one. */
  static int[] inverse(int[] order) {
    int[] back = new int[order.length];
    for (int i = 0; i < order.length; i++) {
      back[order[i]] = i;
    }
    return back;
  }
}
