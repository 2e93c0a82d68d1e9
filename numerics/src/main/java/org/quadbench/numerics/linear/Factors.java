package org.quadbench.numerics.linear;

import java.util.stream.IntStream;
import org.quadbench.numerics.Reals;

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
    lu.factorRows(0, lu.height, symmetric, this::divide);
  }

  private void divide(int i) {
    if (!symmetric) {
      lu.pivot(i, order);
    }
    pivots.check(i, lu.magnitude(i, i));
    pivots.require(i, !symmetric || lu.at(i, i) > 0);
    lu.divideByPivot(i);
  }

  @Override
  public Reals solve(Reals b) {
    return lu.solveTransposed(symmetric ? b : b.select(order));
  }

  @Override
  public Reals solveTransposed(Reals b) {
    return symmetric ? solve(b) : lu.solve(b).spread(order, order.length);
  }
}
