package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import jdk.incubator.vector.DoubleVector;
import org.quadbench.numerics.loops.Products.Span;

/**
 * Keeps a tile of c, four rows by two vectors, in registers while the terms pass. For a large
 * product it first copies the terms into the order in which they are read (Goto and van de Geijn's
 * packing). Past the last row a tile repeats that row, and stores the same numbers twice.
 */
final class VectorTiles implements Tiles, Runnable {
  private static final int WIDTH = 2 * LANES;

  /** So many terms of a tile's columns fit the first-level cache, and so many rows the second. */
  private static final int DEPTH = 192;

  private static final int HEIGHT = 128;

  /** So many tiles' columns are packed at a time, since memory is read fastest along a row. */
  private static final int PANELS = 8;

  private static final ThreadLocal<Packs> PACKS = ThreadLocal.withInitial(Packs::new);

  /** With eight numbers for each term: those of a for eight rows, and those of b for a tile. */
  private static final class Packs {
    final double[][] rows = Rows.zeros(HEIGHT / 8, 8 * DEPTH);
    final double[][] columns = Rows.zeros(PANELS, 8 * DEPTH);
  }

  private final double[][] rehearsed = Rows.zeros(64, 64);

  @Override
  public void subtract(
      double[][] c,
      double[][] a,
      double[][] b,
      Span rows,
      Span terms,
      Span columns,
      boolean upper) {
    if (rows.size() < 2 || columns.size() < WIDTH) {
      Tiles.super.subtract(c, a, b, rows, terms, columns, upper);
      return;
    }
    int from = columns.from();
    int whole = columns.to() - columns.size() % WIDTH;
    for (int first = terms.from(); first < terms.to(); first += DEPTH) {
      int last = Math.min(terms.to(), first + DEPTH);
      for (int top = rows.from(); top < rows.to(); top += HEIGHT) {
        int bottom = Math.min(rows.to(), top + HEIGHT);
        boolean packed = bottom - top >= 24 && columns.size() >= 64;
        if (packed) {
          subtractPacked(c, a, b, top, bottom, first, last, from, whole, upper);
        }
        for (int i = top; i < bottom; i += 4) {
          if (!packed) {
            tiles(c, a, b, i, bottom, first, last, upper ? diagonal(from, i) : from, whole);
          }
          if (whole < columns.to()) {
            edge(c, a, b, i, Math.min(bottom, i + 4), first, last, whole, columns.to());
          }
        }
      }
    }
  }

  /** The first column of the first tile that reaches column i. */
  private static int diagonal(int from, int i) {
    return from + Math.max(0, i - from) / WIDTH * WIDTH;
  }

  /** The columns that fill no tile: one tile that overlaps the last, and puts the overlap back. */
  private static void edge(
      double[][] c,
      double[][] a,
      double[][] b,
      int top,
      int bottom,
      int first,
      int last,
      int from,
      int to) {
    double[] kept = PACKS.get().columns[0];
    int j = to - WIDTH;
    for (int i = top; i < bottom; i++) {
      System.arraycopy(c[i], j, kept, (i - top) * WIDTH, WIDTH);
    }
    tiles(c, a, b, top, bottom, first, last, j, to);
    for (int i = top; i < bottom; i++) {
      System.arraycopy(kept, (i - top) * WIDTH, c[i], j, from - j);
    }
  }

  private static void subtractPacked(
      double[][] c,
      double[][] a,
      double[][] b,
      int top,
      int bottom,
      int first,
      int last,
      int from,
      int to,
      boolean upper) {
    Packs packs = PACKS.get();
    packRows(a, top, bottom, first, last, packs.rows);
    for (int left = upper ? diagonal(from, top) : from; left < to; left += PANELS * WIDTH) {
      int panels = Math.min(PANELS, (to - left) / WIDTH);
      packColumns(b, first, last, left, panels, packs.columns);
      for (int panel = 0, j = left; panel < panels; panel++, j += WIDTH) {
        for (int i = top; i < (upper ? Math.min(bottom, j + WIDTH) : bottom); i += 4) {
          double[] terms = packs.rows[(i - top) / 8];
          packedTile(c, terms, (i - top) % 8, packs.columns[panel], i, bottom, last - first, j);
        }
      }
    }
  }

  private static void tiles(
      double[][] c,
      double[][] a,
      double[][] b,
      int i,
      int bottom,
      int first,
      int last,
      int from,
      int to) {
    double[] a0 = a[i];
    double[] a1 = a[Math.min(i + 1, bottom - 1)];
    double[] a2 = a[Math.min(i + 2, bottom - 1)];
    double[] a3 = a[Math.min(i + 3, bottom - 1)];
    double[] c0 = c[i];
    double[] c1 = c[Math.min(i + 1, bottom - 1)];
    double[] c2 = c[Math.min(i + 2, bottom - 1)];
    double[] c3 = c[Math.min(i + 3, bottom - 1)];
    for (int j = from; j < to; j += WIDTH) {
      DoubleVector s0 = fromArray(SPECIES, c0, j);
      DoubleVector t0 = fromArray(SPECIES, c0, j + LANES);
      DoubleVector s1 = fromArray(SPECIES, c1, j);
      DoubleVector t1 = fromArray(SPECIES, c1, j + LANES);
      DoubleVector s2 = fromArray(SPECIES, c2, j);
      DoubleVector t2 = fromArray(SPECIES, c2, j + LANES);
      DoubleVector s3 = fromArray(SPECIES, c3, j);
      DoubleVector t3 = fromArray(SPECIES, c3, j + LANES);
      for (int k = first; k < last; k++) {
        DoubleVector u = fromArray(SPECIES, b[k], j);
        DoubleVector v = fromArray(SPECIES, b[k], j + LANES);
        DoubleVector x = broadcast(SPECIES, a0[k]);
        s0 = s0.sub(u.mul(x));
        t0 = t0.sub(v.mul(x));
        x = broadcast(SPECIES, a1[k]);
        s1 = s1.sub(u.mul(x));
        t1 = t1.sub(v.mul(x));
        x = broadcast(SPECIES, a2[k]);
        s2 = s2.sub(u.mul(x));
        t2 = t2.sub(v.mul(x));
        x = broadcast(SPECIES, a3[k]);
        s3 = s3.sub(u.mul(x));
        t3 = t3.sub(v.mul(x));
      }
      s0.intoArray(c0, j);
      t0.intoArray(c0, j + LANES);
      s1.intoArray(c1, j);
      t1.intoArray(c1, j + LANES);
      s2.intoArray(c2, j);
      t2.intoArray(c2, j + LANES);
      s3.intoArray(c3, j);
      t3.intoArray(c3, j + LANES);
    }
  }

  private static void packRows(
      double[][] a, int top, int bottom, int first, int last, double[][] packed) {
    for (int i = top; i < bottom; i += 4) {
      double[] out = packed[(i - top) / 8];
      double[] a0 = a[i];
      double[] a1 = a[Math.min(i + 1, bottom - 1)];
      double[] a2 = a[Math.min(i + 2, bottom - 1)];
      double[] a3 = a[Math.min(i + 3, bottom - 1)];
      for (int k = first, at = (i - top) % 8; k < last; k++, at += 8) {
        out[at] = a0[k];
        out[at + 1] = a1[k];
        out[at + 2] = a2[k];
        out[at + 3] = a3[k];
      }
    }
  }

  private static void packColumns(
      double[][] b, int first, int last, int from, int panels, double[][] out) {
    for (int k = first, at = 0; k < last; k++, at += 8) {
      for (int panel = 0, j = from; panel < panels; panel++, j += WIDTH) {
        fromArray(SPECIES, b[k], j).intoArray(out[panel], at);
        fromArray(SPECIES, b[k], j + LANES).intoArray(out[panel], at + LANES);
      }
    }
  }

  private static void packedTile(
      double[][] c,
      double[] left,
      int offset,
      double[] right,
      int i,
      int bottom,
      int depth,
      int j) {
    double[] c0 = c[i];
    double[] c1 = c[Math.min(i + 1, bottom - 1)];
    double[] c2 = c[Math.min(i + 2, bottom - 1)];
    double[] c3 = c[Math.min(i + 3, bottom - 1)];
    DoubleVector s0 = fromArray(SPECIES, c0, j);
    DoubleVector t0 = fromArray(SPECIES, c0, j + LANES);
    DoubleVector s1 = fromArray(SPECIES, c1, j);
    DoubleVector t1 = fromArray(SPECIES, c1, j + LANES);
    DoubleVector s2 = fromArray(SPECIES, c2, j);
    DoubleVector t2 = fromArray(SPECIES, c2, j + LANES);
    DoubleVector s3 = fromArray(SPECIES, c3, j);
    DoubleVector t3 = fromArray(SPECIES, c3, j + LANES);
    for (int k = 0; k < 8 * depth; k += 8) {
      DoubleVector u = fromArray(SPECIES, right, k);
      DoubleVector v = fromArray(SPECIES, right, k + LANES);
      DoubleVector x = broadcast(SPECIES, left[k + offset]);
      s0 = s0.sub(u.mul(x));
      t0 = t0.sub(v.mul(x));
      x = broadcast(SPECIES, left[k + offset + 1]);
      s1 = s1.sub(u.mul(x));
      t1 = t1.sub(v.mul(x));
      x = broadcast(SPECIES, left[k + offset + 2]);
      s2 = s2.sub(u.mul(x));
      t2 = t2.sub(v.mul(x));
      x = broadcast(SPECIES, left[k + offset + 3]);
      s3 = s3.sub(u.mul(x));
      t3 = t3.sub(v.mul(x));
    }
    s0.intoArray(c0, j);
    t0.intoArray(c0, j + LANES);
    s1.intoArray(c1, j);
    t1.intoArray(c1, j + LANES);
    s2.intoArray(c2, j);
    t2.intoArray(c2, j + LANES);
    s3.intoArray(c3, j);
    t3.intoArray(c3, j + LANES);
  }

  @Override
  public void run() {
    double[][] x = rehearsed;
    for (int size = 0; size <= x.length; size += 16) {
      tiles(x, x, x, 0, 1 + size / 16, 0, size, 0, size / 2);
      subtractPacked(x, x, x, 0, 1 + size / 16, 0, size, 0, size / 2, false);
    }
  }
}
