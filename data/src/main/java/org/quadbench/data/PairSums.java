package org.quadbench.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Headway;
import org.quadbench.spi.KernelValues;

/**
 * Σ_j k(x, x_j)/M over the rows of a data set, at one precision. The kernel matrix is visited in
 * tiles and never held. Each tile below the diagonal serves its mirror image too, and the tiles'
 * sums are added with guard digits and in a fixed order, so the error does not grow with M.
 */
final class PairSums {
  private static final int TILE = 256;

  /** So many terms are added in doubles before their sum joins that of the tile. */
  private static final int RUN = 16;

  private final DataSet data;
  private final KernelValues kernel;
  private final Precision precision;
  private final Precision wide;
  private final int tiles;

  /** Σ over one tile's columns for each of its rows, and Σ over its rows for each column. */
  private record Margins(Reals ofRows, Reals ofColumns) {}

  PairSums(DataSet data, KernelValues kernel, Precision precision) {
    this.data = data;
    this.kernel = kernel;
    this.precision = precision;
    wide = precision.next();
    tiles = (data.size() + TILE - 1) / TILE;
  }

  /** Roughly the operations in so many kernel values. */
  static double operations(DataSet data, double values) {
    return values * (10 + 2 * data.axes().length);
  }

  /** At point i, as an array of one element. */
  Reals at(Points x, int i) {
    Reals sum = wide.fill(1, 0);
    for (int tile = 0; tile < tiles; tile++) {
      Points y = points(tile);
      Reals values = kernel.at(x.repeated(i, y.size()), y);
      sum = sum.plus(values.dot(precision.of(part(data.counts(), tile))).to(wide));
    }
    return mean(sum);
  }

  /** At all the distinct rows. */
  Reals atRows(int threads) {
    List<Reals> sums = new ArrayList<>();
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      for (int tile = 0; tile < tiles; tile++) {
        int top = tile;
        Stream<Margins> margins =
            IntStream.rangeClosed(0, top).parallel().mapToObj(left -> margins(top, left));
        List<Margins> strip = pool.submit(margins::toList).join();
        Reals own = strip.get(top).ofRows().to(wide);
        for (int left = 0; left < top; left++) {
          own = own.plus(strip.get(left).ofRows().to(wide));
          sums.set(left, sums.get(left).plus(strip.get(left).ofColumns().to(wide)));
        }
        sums.add(own);
        Headway.spent(operations(data, (top + 0.5) * TILE * own.size()));
      }
    } finally {
      pool.shutdownNow();
    }
    return mean(Reals.concat(sums));
  }

  private Reals mean(Reals sums) {
    return sums.dividedBy(wide.fill(sums.size(), data.rows())).to(precision);
  }

  private Margins margins(int top, int left) {
    return precision.equals(Precision.DOUBLE) ? inDoubles(top, left) : precisely(top, left);
  }

  private Margins inDoubles(int top, int left) {
    double[][] x = axes(top);
    double[][] y = axes(left);
    double[] rowCounts = part(data.counts(), top);
    double[] columnCounts = part(data.counts(), left);
    int width = columnCounts.length;
    double[] ofRows = new double[rowCounts.length];
    double[] ofColumns = new double[width];
    double[] run = new double[width];
    double[] values = new double[width];
    for (int i = 0; i < ofRows.length; i++) {
      kernel.row(KernelRows.point(x, i), y, 0, width, values);
      ofRows[i] = Rows.dot(values, columnCounts, 0, width);
      Rows.add(run, rowCounts[i], values, 0, width);
      if ((i + 1) % RUN == 0 || i + 1 == ofRows.length) {
        Rows.add(ofColumns, 1, run, 0, width);
        Arrays.fill(run, 0);
      }
    }
    return new Margins(precision.of(ofRows), precision.of(ofColumns));
  }

  private Margins precisely(int top, int left) {
    Points x = points(top);
    Points y = points(left);
    double[] rowCounts = part(data.counts(), top);
    Reals columnCounts = precision.of(part(data.counts(), left));
    List<Reals> ofRows = new ArrayList<>();
    Reals ofColumns = precision.fill(y.size(), 0);
    for (int i = 0; i < x.size(); i++) {
      Reals values = kernel.at(x.repeated(i, y.size()), y);
      ofRows.add(values.dot(columnCounts));
      ofColumns = ofColumns.plus(rowCounts[i] == 1 ? values : values.times(rowCounts[i]));
    }
    return new Margins(Reals.concat(ofRows), ofColumns);
  }

  private Points points(int tile) {
    return Points.ofAxes(precision, axes(tile));
  }

  private double[][] axes(int tile) {
    return Arrays.stream(data.axes()).map(axis -> part(axis, tile)).toArray(double[][]::new);
  }

  private static double[] part(double[] all, int tile) {
    return Arrays.copyOfRange(all, tile * TILE, Math.min(all.length, (tile + 1) * TILE));
  }
}
