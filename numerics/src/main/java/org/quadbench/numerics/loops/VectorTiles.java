package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import jdk.incubator.vector.DoubleVector;
import org.quadbench.numerics.loops.Products.Span;

/**
 * Keeps a tile of c, four rows by two vectors, in registers while the terms pass. Past the last row
 * a tile repeats that row, and stores the same numbers twice. Large products go to {@link
 * VectorPacks}.
 */
final class VectorTiles extends Tiles implements Runnable {
  private static final int WIDTH = 2 * LANES;

  /** So many numbers of b stay in the cache. Of more, only a few rows are read at a time. */
  private static final int CACHED = 40_000;

  private final double[][] zeros = Rows.zeros(128, 128);
  private final Span all = new Span(0, 128);
  private final Product rehearsed = new Product(zeros, zeros, zeros, all, all, all, false);
  private final Product rehearsedUpper = new Product(zeros, zeros, zeros, all, all, all, true);

  @Override
  void subtract(Product p) {
    Span rows = p.rows();
    Span terms = p.terms();
    Span columns = p.columns();

    if (rows.size() < 2 || columns.to() < WIDTH) {
      super.subtract(p);
      return;
    }
    // Packing pays for many rows, and for a few if b is past the cache.
    boolean distant = (long) terms.size() * columns.size() > CACHED;
    boolean large = rows.size() >= (distant ? 6 : 24) && terms.size() >= 16 && columns.size() >= 48;
    int depth = distant ? 16 : 256;
    int from = large ? VectorPacks.subtract(p) : columns.from();
    int whole = columns.to() - (columns.to() - from) % WIDTH;
    for (int first = terms.from(); first < terms.to(); first += depth) {
      int last = Math.min(terms.to(), first + depth);
      for (int i = rows.from(); i < rows.to(); i += 4) {
        int bottom = Math.min(rows.to(), i + 4);
        int left = p.upper() ? from + Math.max(0, i - from) / WIDTH * WIDTH : from;
        tiles(p, i, bottom, first, last, left, whole);
        if (whole < columns.to()) {
          edge(p, i, bottom, first, last, whole);
        }
      }
    }
  }

  /** The columns that fill no tile: one tile that overlaps those before, and puts them back. */
  private static void edge(Product p, int top, int bottom, int first, int last, int from) {
    double[] kept = new double[4 * WIDTH];
    int j = p.columns().to() - WIDTH;
    for (int i = top; i < bottom; i++) {
      System.arraycopy(p.c()[i], j, kept, (i - top) * WIDTH, WIDTH);
    }
    tiles(p, top, bottom, first, last, j, j + WIDTH);
    for (int i = top; i < bottom; i++) {
      System.arraycopy(kept, (i - top) * WIDTH, p.c()[i], j, from - j);
    }
  }

  private static void tiles(Product p, int i, int bottom, int first, int last, int from, int to) {
    double[][] b = p.b();
    double[] a0 = p.a()[i];
    double[] a1 = p.a()[Math.min(i + 1, bottom - 1)];
    double[] a2 = p.a()[Math.min(i + 2, bottom - 1)];
    double[] a3 = p.a()[Math.min(i + 3, bottom - 1)];
    double[] c0 = p.c()[i];
    double[] c1 = p.c()[Math.min(i + 1, bottom - 1)];
    double[] c2 = p.c()[Math.min(i + 2, bottom - 1)];
    double[] c3 = p.c()[Math.min(i + 3, bottom - 1)];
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

  @Override
  public void run() {

    // Long sums, so that the compiler gives their loops the registers.
    for (int size = 0; size <= 4; size++) {
      Product p = size == 2 ? rehearsedUpper : rehearsed;
      tiles(p, 0, 1 + size, 0, 32 * size, 0, WIDTH * (size % 3));
      VectorPacks.subtractBlock(p, 0, size, 0, 32 * size, 0, size % 3 * 12);
    }
  }
}
