package org.quadbench.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.spi.KernelValues;

/** K w from kernel values that are used once and not kept: O(N²) time and O(N) memory. */
final class TiledProduct {
  private static final int TILE = 512;

  private TiledProduct() {}

  static Reals times(KernelValues kernel, Points x, Reals w) {
    int n = x.size();
    Precision precision = x.precision();
    Cap.onKernelValues(n, precision);
    List<Points> tiles = new ArrayList<>();
    List<Reals> weights = new ArrayList<>();
    List<Reals> sums = new ArrayList<>();
    for (int from = 0; from < n; from += TILE) {
      int to = Math.min(n, from + TILE);
      tiles.add(x.select(IntStream.range(from, to).toArray()));
      weights.add(w.slice(from, to));
      sums.add(precision.fill(to - from, 0));
    }
    for (int a = 0; a < tiles.size(); a++) {
      for (int b = a; b < tiles.size(); b++) {
        Matrix block = block(kernel, tiles.get(a), tiles.get(b));
        sums.set(b, sums.get(b).plus(block.transposeTimes(weights.get(a))));
        if (b > a) {
          sums.set(a, sums.get(a).plus(block.times(weights.get(b))));
        }
      }
    }
    return Reals.concat(sums);
  }

  private static Matrix block(KernelValues kernel, Points left, Points right) {
    List<Reals> rows = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      rows.add(kernel.at(left.repeated(i, right.size()), right));
    }
    return new Matrix(rows, right.precision().epsilon());
  }
}
