package org.quadbench.samplers.compression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/**
 * Kernel thinning of n points to n/2^m, in O(n²) kernel values and O(n) memory (Dwivedi and Mackey
 * 2024, Kernel thinning). The points are split into 2^m balanced lists. The best of these and of
 * every 2^m-th point is then improved by swaps.
 *
 * <p>For a list S, |S|²/2 times its squared MMD to the input is, up to a constant, the discrepancy
 * Σ_{x∈S} (Σ_{y∈S} k(x,y)/2 − pull(x)), where pull is |S| times the embedding of the input.
 */
final class KernelThinning {
  private final KernelValues kernel;
  private final double[][] axes;
  private final int n;
  private final double[] row;
  private final double[] diagonal;
  private final double[] pull;

  private KernelThinning(KernelValues kernel, double[][] axes, double[] pull) {
    this.kernel = kernel;
    this.axes = axes;
    this.pull = pull;
    n = pull.length;
    row = new double[n];
    diagonal = kernel.diagonal(axes);
  }

  /**
   * The positions of n/2^m points, for m ≥ 1.
   *
   * @param delta the probability with which the guarantee may fail
   * @param distinct whether no position may be taken twice
   */
  static int[] thin(
      KernelValues kernel, double[][] axes, int m, double delta, boolean distinct, Rng rng) {
    int n = axes[0].length;
    double[] factors = new double[m];
    Arrays.setAll(factors, j -> 2 * StrictMath.log(2.0 * n * m / Math.scalb(delta, j)));
    Halving first = new Halving(kernel, axes, IntStream.range(0, n).toArray(), factors[0], rng);
    List<int[]> lists = List.of(first.left(), first.right());
    for (int j = 1; j < m; j++) {
      List<int[]> halves = new ArrayList<>();
      for (int[] list : lists) {
        Halving halving = new Halving(kernel, axes, list, factors[j], rng);
        halves.addAll(List.of(halving.left(), halving.right()));
      }
      lists = halves;
    }
    double[] pull = first.sums(true);
    Rows.scale(pull, Math.scalb(1.0, -m), 0, n);
    KernelThinning thinning = new KernelThinning(kernel, axes, pull);
    int[] best = IntStream.range(0, n >> m).map(i -> ((i + 1) << m) - 1).toArray();
    double least = thinning.discrepancy(best);
    if (m == 1) {
      // Two halves are equally far from the whole, and the split has the sums over one.
      double[] sums = first.sums(false);
      double ofLeft =
          Arrays.stream(lists.get(0))
              .mapToDouble(x -> sums[x] / 2 - pull[x])
              .reduce(0, Double::sum);
      return ofLeft < least
          ? thinning.swap(lists.get(0), sums, distinct)
          : thinning.swap(best, thinning.sums(best), distinct);
    }
    for (int[] list : lists) {
      double discrepancy = thinning.discrepancy(list);
      best = discrepancy < least ? list : best;
      least = Math.min(least, discrepancy);
    }
    return thinning.swap(best, thinning.sums(best), distinct);
  }

  private double discrepancy(int[] list) {
    double[][] points = Rows.select(axes, list);
    double[] ones = Rows.filled(list.length, 1);
    double sum = 0;
    for (int i = 0; i < list.length; i++) {
      kernel.row(KernelRows.point(points, i), points, 0, i, row);
      sum += Rows.dot(row, ones, 0, i) + diagonal[list[i]] / 2 - pull[list[i]];
    }
    return sum;
  }

  /** Σ k(x, ·) over the list. */
  private double[] sums(int[] list) {
    double[] sums = new double[n];
    for (int x : list) {
      Rows.add(sums, 1, row(x), 0, n);
    }
    return sums;
  }

  /** Replaces each point in turn by the y that adds least to the discrepancy of the rest. */
  private int[] swap(int[] list, double[] sums, boolean distinct) {
    double[] costs = new double[n];
    Arrays.setAll(costs, y -> sums[y] + diagonal[y] / 2 - pull[y]);
    boolean[] taken = new boolean[n];
    Arrays.stream(list).forEach(x -> taken[x] = distinct);
    for (int k = 0; k < list.length; k++) {
      int old = list[k];
      list[k] = cheapest(costs, row(old), taken, old);
      if (list[k] != old) {
        Rows.add(costs, -1, row, 0, n);
        Rows.add(costs, 1, row(list[k]), 0, n);
        taken[old] = false;
        taken[list[k]] = distinct;
      }
    }
    return list;
  }

  private static int cheapest(double[] costs, double[] ofOld, boolean[] taken, int old) {
    int best = old;
    double least = costs[old] - ofOld[old];
    for (int y = 0; y < costs.length; y++) {
      if (costs[y] - ofOld[y] < least && !taken[y]) {
        best = y;
        least = costs[y] - ofOld[y];
      }
    }
    return best;
  }

  private double[] row(int i) {
    kernel.row(KernelRows.point(axes, i), axes, 0, n, row);
    return row;
  }
}
