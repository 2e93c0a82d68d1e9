package org.quadbench.numerics.loops;

import org.quadbench.numerics.loops.Tiles.Product;

/**
 * Products of matrices in doubles. Each entry takes its terms one at a time, in order and without
 * fused multiply-add, so its bits do not depend on how the work is cut into tiles.
 */
public final class Products {
  /** The indices {@code from} up to but without {@code to}. */
  public record Span(int from, int to) {
    /** How many they are. */
    public int size() {
      return to - from;
    }
  }

  private Products() {}

  /**
   * c[i][j] −= Σ a[i][k]·b[k][j], for the i in {@code rows}, the k in {@code terms} and the j in
   * {@code columns}. The matrices may be one, if no entry is both read and changed.
   */
  public static void subtract(
      double[][] c, double[][] a, double[][] b, Span rows, Span terms, Span columns) {
    tiles(rows, terms, columns).subtract(new Product(c, a, b, rows, terms, columns, false));
  }

  /** The same on whole matrices. */
  public static void subtract(double[][] c, double[][] a, double[][] b) {
    if (c.length > 0) {
      subtract(c, a, b, new Span(0, c.length), new Span(0, b.length), new Span(0, c[0].length));
    }
  }

  /** {@link #subtract} for j ≥ i only, in half the time. It may spoil the entries with j < i. */
  public static void subtractUpper(
      double[][] c, double[][] a, double[][] b, Span rows, Span terms, Span columns) {
    tiles(rows, terms, columns).subtract(new Product(c, a, b, rows, terms, columns, true));
  }

  /** The upper triangle of AᵀA, from the rows of A and its columns. */
  public static double[][] gram(double[][] rows, double[][] columns) {
    int size = columns.length;
    double[][] gram = Rows.zeros(size, size);
    Span all = new Span(0, size);
    subtractUpper(gram, columns, rows, all, new Span(0, rows.length), all);
    for (int i = 0; i < size; i++) {
      Rows.scale(gram[i], -1, i, size);
    }
    return gram;
  }

  private static Tiles tiles(Span rows, Span terms, Span columns) {
    return Tiles.TWIN.forWork((long) rows.size() * terms.size() * columns.size());
  }
}
