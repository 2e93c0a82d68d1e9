package org.quadbench.numerics.loops;

import org.quadbench.numerics.loops.Products.Span;

/** A way to do {@link Products}. The plain one updates rows, in loops that Java vectorises. */
class Tiles {
  static final Twin<Tiles> TWIN = new Twin<>(Tiles.class, new Tiles());

  /** The arguments of {@link Products#subtract}, and whether only the upper triangle is wanted. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Product(
      double[][] c,
      double[][] a,
      double[][] b,
      Span rows,
      Span terms,
      Span columns,
      boolean upper) {}

  void subtract(Product p) {
    Span rows = p.rows();
    Span terms = p.terms();
    Span columns = p.columns();

    // 32 rows of b, 512 wide, stay in the cache while all rows of c pass.
    int width = rows.size() > 1 ? 512 : Math.max(1, columns.size());
    for (int left = columns.from(); left < columns.to(); left += width) {
      int right = Math.min(columns.to(), left + width);
      for (int first = terms.from(); first < terms.to(); first += 32) {
        int last = Math.min(terms.to(), first + 32);
        for (int i = rows.from(); i < rows.to(); i++) {
          subtractRows(
              p.c()[i], p.a()[i], p.b(), first, last, p.upper() ? Math.max(left, i) : left, right);
        }
      }
    }
  }

  /** y[j] −= Σ a[k]·b[k][j]. */
  private static void subtractRows(
      double[] y, double[] a, double[][] b, int first, int last, int from, int to) {
    int k = first;
    for (; k < last - 3; k += 4) {
      subtractFour(y, a, b, k, from, to);
    }
    for (; k < last; k++) {
      Rows.add(y, -a[k], b[k], from, to);
    }
  }

  private static void subtractFour(double[] y, double[] a, double[][] b, int k, int from, int to) {
    double a0 = a[k];
    double a1 = a[k + 1];
    double a2 = a[k + 2];
    double a3 = a[k + 3];
    double[] x0 = b[k];
    double[] x1 = b[k + 1];
    double[] x2 = b[k + 2];
    double[] x3 = b[k + 3];
    for (int j = from; j < to; j++) {
      y[j] = y[j] - a0 * x0[j] - a1 * x1[j] - a2 * x2[j] - a3 * x3[j];
    }
  }
}
