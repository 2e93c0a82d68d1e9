package org.quadbench.numerics.linear;

import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/**
 * Mutable rows at one precision, with the steps that {@link Factors} and products are made of.
 *
 * <p>Factors are held in place as L U, with the pivots on L's diagonal and ones implied on U's.
 */
abstract sealed class Dense permits DoubleDense, DoubleDoubleDense, BigDense {
  /** The magnitude of zero, and of what is not a finite number. */
  static final long NOTHING = Long.MIN_VALUE / 4;

  final Precision precision;
  final int height;
  final int width;

  Dense(Precision precision, int height, int width) {
    this.precision = precision;
    this.height = height;
    this.width = width;
  }

  /** A view of rows of one size and precision. */
  static Dense of(List<Reals> rows) {
    Reals first = rows.get(0);
    rows.forEach(row -> Storage.requireMatch(first, row));
    if (first.precision().arbitrary()) {
      return new BigDense(first.precision(), rows);
    }
    return first.precision().equals(Precision.DOUBLE)
        ? new DoubleDense(rows)
        : new DoubleDoubleDense(rows);
  }

  static Dense zeros(Precision precision, int height, int width) {
    if (precision.arbitrary()) {
      return new BigDense(precision, height, width);
    }
    return precision.equals(Precision.DOUBLE)
        ? new DoubleDense(Rows.zeros(height, width))
        : new DoubleDoubleDense(Rows.zeros(height, width), Rows.zeros(height, width));
  }

  /** A view of row i. */
  abstract Reals row(int i);

  /** Entry (i, j), rounded. */
  abstract double at(int i, int j);

  /** Copies {@code length} elements of {@code source}, from {@code start} on, to (i, j) onwards. */
  abstract void set(int i, int j, Reals source, int start, int length);

  abstract Dense transposed();

  /** Copies the upper triangle to the lower. */
  abstract void mirror();

  abstract void swapColumns(int a, int b);

  /** Adds Σ a_k·(row k of source), for first ≤ k < last, to row i from column {@code from} on. */
  abstract void add(int i, Reals a, Dense source, int first, int last, int from);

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

  /** How many rows to combine in one pass, so that they stay in the cache. */
  int block() {
    return 32;
  }

  /** About log₂ |entry (i, j)|. */
  long magnitude(int i, int j) {
    double x = at(i, j);
    return x == 0 || !Double.isFinite(x) ? NOTHING : Math.getExponent(x);
  }

  boolean positive(int i, int j) {
    return at(i, j) > 0;
  }

  /** The column of the largest entry of row i from column {@code from} on. */
  abstract int largest(int i, int from);

  final Dense copy() {
    Dense copy = zeros(precision, height, width);
    for (int i = 0; i < height; i++) {
      copy.set(i, 0, row(i), 0, width);
    }
    return copy;
  }

  /** Σ a_k·(row k). */
  final Reals combination(Reals a) {
    if (a.size() != height || !a.precision().equals(precision)) {
      throw new IllegalArgumentException(
          "needs " + height + " numbers of " + precision.bits() + " bits");
    }
    Dense sum = zeros(precision, 1, width);
    for (int k = 0; k < height; k += block()) {
      sum.add(0, a, this, k, Math.min(height, k + block()), 0);
    }
    return sum.row(0);
  }
}
