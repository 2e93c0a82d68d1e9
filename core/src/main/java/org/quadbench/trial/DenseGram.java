package org.quadbench.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.Gram;

/** K from its entries, for any kernel on any nodes. */
final class DenseGram implements Gram {
  private static final int TILE = 512;

  private final KernelValues kernel;
  private final Workspace problem;

  DenseGram(KernelValues kernel, Workspace problem) {
    this.kernel = kernel;
    this.problem = problem;
  }

  /** The terms of wᵀK w add up to at most (Σ |w_i| √k(x_i,x_i))² in size. */
  @Override
  public Form form(Reals w) {
    // Which way is taken depends on N alone, and so do the bits.
    Reals product = w.size() <= Work.HELD_UP_TO ? problem.gram().times(w) : tiled(w);
    double reach = problem.reach(w);
    return new Form(product, w.dot(product), problem.sumError() * reach * reach);
  }

  /** K w from values that are used once and not kept: O(N²) time and O(N) memory. */
  private Reals tiled(Reals w) {
    Points x = problem.points();
    int n = x.size();
    Cap.onKernelValues(n, x.precision());
    List<Points> tiles = new ArrayList<>();
    List<Reals> weights = new ArrayList<>();
    List<Reals> sums = new ArrayList<>();
    for (int from = 0; from < n; from += TILE) {
      int to = Math.min(n, from + TILE);
      tiles.add(x.select(IntStream.range(from, to).toArray()));
      weights.add(w.slice(from, to));
      sums.add(x.precision().fill(to - from, 0));
    }
    for (int a = 0; a < tiles.size(); a++) {
      for (int b = a; b < tiles.size(); b++) {
        Matrix block = block(tiles.get(a), tiles.get(b));
        sums.set(b, sums.get(b).plus(block.transposeTimes(weights.get(a))));
        if (b > a) {
          sums.set(a, sums.get(a).plus(block.times(weights.get(b))));
        }
      }
    }
    return Reals.concat(sums);
  }

  private Matrix block(Points left, Points right) {
    List<Reals> rows = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      rows.add(kernel.at(left.repeated(i, right.size()), right));
    }
    return new Matrix(rows, right.precision().epsilon());
  }
}
