package org.quadbench.numerics.linear;

import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;

/** Rows at one precision. Of a symmetric matrix, only the upper triangle need be there. */
abstract sealed class Dense permits MutableDense, BigDense {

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
    return ofUpper(rows);
  }

  /**
   * A view of rows of which each, like {@link #row}, may leave out what is left of the diagonal.
   */
  static Dense ofUpper(List<Reals> rows) {
    Precision precision = rows.get(0).precision();
    if (precision.arbitrary()) {
      return new BigDense(rows);
    }
    return precision.equals(Precision.DOUBLE) ? new DoubleDense(rows) : new DoubleDoubleDense(rows);
  }

  /**
   * A view of row i. In an upper triangle only its last entries count, from the diagonal on, and in
   * arbitrary precision the others may be left out.
   */
  abstract Reals row(int i);

  abstract Reals column(int j);

  /** Entry (i, j), rounded. */
  double at(int i, int j) {
    Reals row = row(i);
    return row.at(j - width + row.size());
  }

  /** About log₂ |entry (i, j)|. What is not a finite number counts as zero. */
  long magnitude(int i, int j) {
    double x = at(i, j);
    return x == 0 || !Double.isFinite(x) ? Real.ZERO_MAGNITUDE : Math.getExponent(x);
  }

  /** The transpose, which {@link #factor} may use up. */
  abstract Dense transposed();

  /** A copy, which {@link #factor} may use up. */
  abstract Dense copy();

  /** The whole symmetric matrix, which may share its rows with this upper triangle. */
  abstract Dense mirrored();

  /** New rows, with d added to the diagonal. */
  abstract Dense plusDiagonal(Reals d);

  /** Σ a_k·(row k). */
  abstract Reals combination(Reals a);

  /** The upper triangle of Aᵀ diag(γ) A, for positive γ. */
  abstract Dense weightedGram(Reals gamma);

  /** The factors of this symmetric matrix, or else of the transpose. It may use up the rows. */
  abstract Inverse factor(boolean symmetric, Pivots pivots);
}
