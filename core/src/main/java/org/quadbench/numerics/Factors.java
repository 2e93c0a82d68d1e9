package org.quadbench.numerics;

/**
 * A square matrix A as triangular factors: L D Lᵀ if it is symmetric, else LU of Aᵀ with pivoting.
 */
final class Factors implements Inverse {
  /** A pivot with fewer significant bits than this is lost. */
  private static final int PIVOT_BITS = 12;

  private final Dense lu;
  private final boolean symmetric;
  private final int[] order;

  /** Factors {@code transposed}, which holds Aᵀ, in place. */
  Factors(Dense transposed, boolean symmetric, boolean maybeSingular) {
    int n = transposed.height;
    Cap.onFactorisation(n, transposed.precision);
    this.lu = transposed;
    this.symmetric = symmetric;
    this.order = new int[n];
    long[] lost = new long[n];
    for (int i = 0; i < n; i++) {
      order[i] = i;
      lost[i] =
          lu.magnitude(i, symmetric ? i : lu.largest(i, 0)) - lu.precision.bits() + PIVOT_BITS;
    }
    int block = lu.block();
    for (int top = 0; top < n; top += block) {
      int bottom = Math.min(n, top + block);
      for (int first = 0; first < top; first += block) {
        for (int i = top; i < bottom; i++) {
          eliminate(i, first, first + block);
        }
      }
      for (int i = top; i < bottom; i++) {
        eliminate(i, top, i);
        if (!symmetric) {
          choosePivot(i);
        }
        if (lu.magnitude(i, i) <= Math.max(lost[i], Dense.NOTHING)
            || (symmetric && !lu.positive(i, i))) {
          throw new Imprecise(
              "pivot " + (i + 1) + " of " + n + " vanishes", maybeSingular ? i : -1, false);
        }
        lu.divideByPivot(i);
      }
    }
  }

  private void eliminate(int i, int first, int last) {
    if (symmetric) {
      lu.eliminateSymmetric(i, first, last);
    } else {
      lu.eliminate(i, first, last);
    }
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
