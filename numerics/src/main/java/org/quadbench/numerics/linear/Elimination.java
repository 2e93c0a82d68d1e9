package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/** Gaussian elimination in place on rows of doubles, for samplers, which need no error estimate. */
public final class Elimination {
  private Elimination() {}

  /**
   * Factors a symmetric matrix from its upper triangle, as if the rows and columns whose pivot is
   * not above its level were not there, and gives the positions of the others. It leaves a lower
   * triangle L with A = L D⁻¹ Lᵀ, where D is L's diagonal.
   */
  public static int[] cholesky(double[][] upper, double[] levels) {
    if (upper.length > 0) {
      MutableDense matrix = new DoubleDense(upper);
      matrix.factorRows(
          0,
          upper.length,
          true,
          i -> {
            if (upper[i][i] > levels[i]) {
              matrix.divideByPivot(i);
            } else {
              Arrays.fill(upper[i], i, upper.length, 0);
            }
          });
    }
    return IntStream.range(0, upper.length).filter(i -> upper[i][i] != 0).toArray();
  }

  /**
   * Brings m independent rows, with their columns in the order returned, to the form [I E]. E takes
   * the place of the columns from m on.
   */
  public static int[] echelon(double[][] rows) {
    MutableDense matrix = new DoubleDense(rows);
    int[] order = IntStream.range(0, matrix.width).toArray();
    matrix.factorRows(
        0,
        rows.length,
        false,
        i -> {
          matrix.pivot(i, order);
          matrix.divideByPivot(i);
        });
    substituteBack(rows, 0, rows.length, new Span(rows.length, matrix.width));
    return order;
  }

  private static void substituteBack(double[][] u, int top, int bottom, Span columns) {
    if (bottom - top > 4) {
      int middle = middle(top, bottom);
      substituteBack(u, middle, bottom, columns);
      Products.subtract(u, u, u, new Span(top, middle), new Span(middle, bottom), columns);
      substituteBack(u, top, middle, columns);
      return;
    }
    for (int i = bottom - 2; i >= top; i--) {
      for (int k = i + 1; k < bottom; k++) {
        Rows.add(u[i], -u[i][k], u[k], columns.from(), columns.to());
      }
    }
  }

  /** f_i = (f_i − Σ_{k&lt;i} L_ik f_k)/L_ii for each of some rows i in turn, in some columns. */
  public static void substitute(double[][] f, double[][] lower, Span rows, Span columns) {
    Products.subtract(f, lower, f, rows, new Span(0, rows.from()), columns);
    substitute(f, lower, rows.from(), rows.to(), columns);
  }

  /** By halves, which leaves nearly all the work to matrix products. */
  private static void substitute(
      double[][] f, double[][] lower, int top, int bottom, Span columns) {
    if (bottom - top > 4) {
      int middle = middle(top, bottom);
      substitute(f, lower, top, middle, columns);
      Products.subtract(f, lower, f, new Span(middle, bottom), new Span(top, middle), columns);
      substitute(f, lower, middle, bottom, columns);
      return;
    }
    for (int i = top; i < bottom; i++) {
      for (int k = top; k < i; k++) {
        Rows.add(f[i], -lower[i][k], f[k], columns.from(), columns.to());
      }
      Rows.scale(f[i], 1 / lower[i][i], columns.from(), columns.to());
    }
  }

  /** About halfway, after whole tiles. */
  private static int middle(int top, int bottom) {
    return top + (bottom - top + 7) / 8 * 4;
  }
}
