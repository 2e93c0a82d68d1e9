package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import jdk.incubator.vector.DoubleVector;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Tiles.Product;

/**
 * Large products. The terms are first copied into the order in which they are read, and a tile of
 * three rows by three vectors then keeps the processor's units full.
 */
final class VectorPacks {
  private static final int WIDTH = 3 * LANES;

  /** A pack has so many numbers for each term: those of a for four tiles, or those of b for one. */
  private static final int STRIDE = 12;

  /** Two packs of so many terms fit the first-level cache, and those of a block the second. */
  private static final int DEPTH = 128;

  private static final int HEIGHT = 16 * STRIDE;
  private static final int PANELS = 8;

  private static final ThreadLocal<VectorPacks> ROOM = ThreadLocal.withInitial(VectorPacks::new);

  private final double[][] left = Rows.zeros(HEIGHT / STRIDE, STRIDE * DEPTH);
  private final double[][] right = Rows.zeros(PANELS, STRIDE * DEPTH);

  private VectorPacks() {}

  /** Does the columns that fill whole tiles, and says where they end. */
  static int subtract(Product p) {
    Span rows = p.rows();
    Span terms = p.terms();
    Span columns = p.columns();

    int whole = columns.to() - columns.size() % WIDTH;
    int depth = evenly(terms.size(), DEPTH);
    for (int first = terms.from(); first < terms.to(); first += depth) {
      int last = Math.min(terms.to(), first + depth);
      for (int top = rows.from(); top < rows.to(); top += HEIGHT) {
        int skipped = p.upper() ? Math.max(0, top - columns.from()) / WIDTH * WIDTH : 0;
        int bottom = Math.min(rows.to(), top + HEIGHT);
        subtractBlock(p, top, bottom, first, last, columns.from() + skipped, whole);
      }
    }
    return whole;
  }

  /** The size of the fewest equal parts that are at most so large. */
  private static int evenly(int size, int most) {
    int parts = (size + most - 1) / most;
    return (size + parts - 1) / parts;
  }

  static void subtractBlock(Product p, int top, int bottom, int first, int last, int from, int to) {
    VectorPacks room = ROOM.get();
    for (int i = top; i < bottom; i += 3) {
      packRows(p.a(), i, bottom, first, last, room.left[(i - top) / STRIDE], (i - top) % STRIDE);
    }
    for (int start = from; start < to; start += PANELS * WIDTH) {
      int panels = Math.min(PANELS, (to - start) / WIDTH);
      packColumns(p.b(), first, last, start, panels, room.right);
      for (int group = top; group < bottom; group += STRIDE) {
        double[] terms = room.left[(group - top) / STRIDE];
        for (int panel = 0, j = start; panel < panels; panel++, j += WIDTH) {
          int end = Math.min(p.upper() ? Math.min(bottom, j + WIDTH) : bottom, group + STRIDE);
          for (int i = group; i < end; i += 3) {
            tile(p.c(), i, bottom, j, terms, i - group, room.right[panel], last - first);
          }
        }
      }
    }
  }

  private static void packRows(
      double[][] a, int i, int bottom, int first, int last, double[] out, int offset) {
    double[] a0 = a[i];
    double[] a1 = a[Math.min(i + 1, bottom - 1)];
    double[] a2 = a[Math.min(i + 2, bottom - 1)];
    for (int k = first, at = offset; k < last; k++, at += STRIDE) {
      out[at] = a0[k];
      out[at + 1] = a1[k];
      out[at + 2] = a2[k];
    }
  }

  /** Several panels at a time, since memory is read fastest along a row. */
  private static void packColumns(
      double[][] b, int first, int last, int from, int panels, double[][] out) {
    for (int k = first, at = 0; k < last; k++, at += STRIDE) {
      double[] row = b[k];
      for (int panel = 0; panel < panels; panel++) {
        double[] pack = out[panel];
        int j = from + panel * WIDTH;
        fromArray(SPECIES, row, j).intoArray(pack, at);
        fromArray(SPECIES, row, j + LANES).intoArray(pack, at + LANES);
        fromArray(SPECIES, row, j + 2 * LANES).intoArray(pack, at + 2 * LANES);
      }
    }
  }

  private static void tile(
      double[][] c, int i, int bottom, int j, double[] a, int offset, double[] b, int depth) {
    double[] c0 = c[i];
    double[] c1 = c[Math.min(i + 1, bottom - 1)];
    double[] c2 = c[Math.min(i + 2, bottom - 1)];
    DoubleVector s00 = fromArray(SPECIES, c0, j);
    DoubleVector s01 = fromArray(SPECIES, c0, j + LANES);
    DoubleVector s02 = fromArray(SPECIES, c0, j + 2 * LANES);
    DoubleVector s10 = fromArray(SPECIES, c1, j);
    DoubleVector s11 = fromArray(SPECIES, c1, j + LANES);
    DoubleVector s12 = fromArray(SPECIES, c1, j + 2 * LANES);
    DoubleVector s20 = fromArray(SPECIES, c2, j);
    DoubleVector s21 = fromArray(SPECIES, c2, j + LANES);
    DoubleVector s22 = fromArray(SPECIES, c2, j + 2 * LANES);
    for (int k = 0; k < STRIDE * depth; k += STRIDE) {
      DoubleVector b0 = fromArray(SPECIES, b, k);
      DoubleVector b1 = fromArray(SPECIES, b, k + LANES);
      DoubleVector b2 = fromArray(SPECIES, b, k + 2 * LANES);
      DoubleVector x = broadcast(SPECIES, a[k + offset]);
      s00 = s00.sub(b0.mul(x));
      s01 = s01.sub(b1.mul(x));
      s02 = s02.sub(b2.mul(x));
      x = broadcast(SPECIES, a[k + offset + 1]);
      s10 = s10.sub(b0.mul(x));
      s11 = s11.sub(b1.mul(x));
      s12 = s12.sub(b2.mul(x));
      x = broadcast(SPECIES, a[k + offset + 2]);
      s20 = s20.sub(b0.mul(x));
      s21 = s21.sub(b1.mul(x));
      s22 = s22.sub(b2.mul(x));
    }
    s00.intoArray(c0, j);
    s01.intoArray(c0, j + LANES);
    s02.intoArray(c0, j + 2 * LANES);
    s10.intoArray(c1, j);
    s11.intoArray(c1, j + LANES);
    s12.intoArray(c1, j + 2 * LANES);
    s20.intoArray(c2, j);
    s21.intoArray(c2, j + LANES);
    s22.intoArray(c2, j + 2 * LANES);
  }
}
