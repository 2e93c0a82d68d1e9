package org.quadbench.numerics.linear;

import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/**
 * Rows of doubles or double-doubles, with the steps that {@link Factors} is made of. Factors are
 * held in place as L U, with the pivots on L's diagonal and ones implied on U's.
 */
abstract sealed class MutableDense extends Dense permits DoubleDense, DoubleDoubleDense {
  /** How many rows to combine in one pass, so that they stay in the cache. */
  static final int BLOCK = 32;

  /** The rows of doubles, or those of the high parts and those of the low parts. */
  private final double[][][] parts;

  MutableDense(Precision precision, double[][]... parts) {
    super(precision, parts[0].length, parts[0][0].length);
    this.parts = parts;
  }

  private MutableDense each(UnaryOperator<double[][]> change) {
    return parts.length == 1
        ? new DoubleDense(change.apply(parts[0]))
        : new DoubleDoubleDense(change.apply(parts[0]), change.apply(parts[1]));
  }

  @Override
  final Reals column(int j) {
    return each(part -> Rows.columns(part, new int[] {j})).row(0);
  }

  @Override
  final MutableDense transposed() {
    return each(part -> Rows.transposed(part, width));
  }

  @Override
  final MutableDense copy() {
    return each(Rows::copy);
  }

  @Override
  final Dense mirrored() {
    for (double[][] part : parts) {
      Rows.mirror(part);
    }
    return this;
  }

  @Override
  final Dense plusDiagonal(Reals d) {
    MutableDense sum = copy();
    for (int i = 0; i < width; i++) {
      Reals entry = row(i).slice(i, i + 1).plus(d.slice(i, i + 1));
      sum.parts[0][i][i] = entry.at(0);
      if (parts.length > 1) {
        sum.parts[1][i][i] = Storage.parts(entry).lo()[0];
      }
    }
    return sum;
  }

  @Override
  final Inverse factor(boolean symmetric, Pivots pivots) {
    return symmetric && parts.length == 1 && height <= PanelFactors.MOST
        ? new PanelFactors(parts[0], pivots)
        : new Factors(this, symmetric, pivots);
  }

  /**
   * Factors rows from which all columns before {@code top} are eliminated: in blocks that stay in
   * the cache, those in groups that stay in registers, and those row by row. {@code finish} makes
   * row i one of U.
   */
  final void factorRows(int top, int bottom, boolean symmetric, IntConsumer finish) {
    int size = bottom - top;
    int step = size > 400 ? 192 : size > 48 && width > 256 ? 24 : size > 4 ? 4 : 1;
    for (int first = top; first < bottom; first += step) {
      int last = Math.min(bottom, first + step);
      if (first > top) {
        eliminate(new Span(first, last), new Span(top, first), symmetric);
      }
      if (step == 1) {
        finish.accept(first);
      } else {
        factorRows(first, last, symmetric, finish);
      }
    }
  }

  /** Exchanges columns, here and in their order, to bring row i's largest entry to the diagonal. */
  final void pivot(int i, int[] order) {
    int best = Rows.largest(parts[0][i], i);
    for (double[][] part : parts) {
      Rows.swapColumns(part, i, best);
    }
    int kept = order[i];
    order[i] = order[best];
    order[best] = kept;
  }

  /**
   * Eliminates some columns from some rows below them, which leaves L's entries there. In a
   * symmetric matrix L_ik = U_ki·pivot_k, and only the upper triangle is read.
   */
  abstract void eliminate(Span rows, Span columns, boolean symmetric);

  /** Divides row i, right of the diagonal, by its pivot. */
  abstract void divideByPivot(int i);

  /** The x with (L U)ᵀ x = b. */
  abstract Reals solveTransposed(Reals b);

  /** The x with L U x = b. */
  abstract Reals solve(Reals b);
}
