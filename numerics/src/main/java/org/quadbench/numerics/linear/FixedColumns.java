package org.quadbench.numerics.linear;

import java.util.Arrays;
import org.quadbench.numerics.FixedPoint;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.loops.Digits;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/**
 * The rows so far of a matrix B whose entries are at most 1, digit by digit, so that a row of BᵀB
 * is a few products of matrices in doubles.
 */
final class FixedColumns {
  /** digits[p][k] is the plane of R^−p of row k. */
  private final double[][][] digits;

  /** From row ends[p] on, that plane and all before it are zero. */
  private final int[] ends;

  private final double[] zeros;
  private int height;

  FixedColumns(Precision precision, int mostRows, int width) {
    digits = new double[FixedPoint.planes(precision)][mostRows][];
    ends = new int[digits.length];
    zeros = new double[width];
  }

  /** Appends a trimmed row, whose exponent is not above 0. */
  void add(FixedPoint row) {
    for (int p = 0; p < digits.length; p++) {
      long own = p + row.exponent();
      digits[p][height] = own >= 0 && own < row.planes().length ? row.planes()[(int) own] : zeros;
      ends[p] = own >= 0 ? height + 1 : ends[p];
    }
    height++;
  }

  /** Subtracts (BᵀB)_ij for each j ≤ i from a row at the exponent 0. */
  void subtractProducts(FixedPoint row, int i) {
    int count = digits.length;
    double[][] column = Rows.zeros(count, height);
    for (int p = 0; p < count; p++) {
      for (int k = 0; k < ends[p]; k++) {
        column[p][k] = digits[p][k][i];
      }
    }
    // In a stretch of rows that start with `leading` zero digits, a product has twice as many.
    for (int leading = 0, from = 0; 2 * leading < count; from = ends[leading++]) {
      for (int first = from; first < ends[leading]; first += Digits.EXACT_TERMS / 2) {
        Span terms = new Span(first, Math.min(ends[leading], first + Digits.EXACT_TERMS / 2));
        for (int q = leading; q + leading < count; q++) {
          row.expect(terms.size());
          double[][] sums = Arrays.copyOfRange(row.planes(), q, count);
          Products.subtract(
              sums, column, digits[q], new Span(leading, count - q), terms, new Span(0, i + 1));
        }
      }
    }
  }
}
