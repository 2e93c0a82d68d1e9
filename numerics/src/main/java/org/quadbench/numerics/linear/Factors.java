package org.quadbench.numerics.linear;

import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Reals;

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
    int block = lu.block();
    for (int top = 0; top < n; top += block) {
      int bottom = Math.min(n, top + block);
      for (int first = 0; first < top; first += block) {
        for (int i = top; i < bottom; i += 2) {
          eliminateTwo(i, first, first + block);
        }
      }
      for (int i = top; i < bottom; i++) {
        if (i % 2 == 0) {
          eliminateTwo(i, top, i);
        } else {
          lu.eliminate(i, i - 1, i, symmetric);
        }
        divide(i, magnitudes[i] - lu.precision.bits() + PIVOT_BITS, maybeSingular);
      }
    }
  }

  /** Blocks start at even rows, so only the last row can be left alone. */
  private void eliminateTwo(int i, int first, int last) {
    if (i + 1 < lu.height) {
      lu.eliminateTwo(i, first, last, symmetric);
    } else {
      lu.eliminate(i, first, last, symmetric);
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
