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
 * 2024, Kernel thinning). The points are split into 2^m balanced lists, and the best list is then
 * improved by swaps.
 */
final class KernelThinning {
  private final KernelValues target;
  private final KernelValues splitting;
  private final double[][] axes;
  private final int n;
  private final double[] row;
  private final double[] diagonal;

  /** Σ_j k(x_i, x_j), which is n times the embedding of the input. */
  private final double[] totals;

  KernelThinning(KernelValues target, KernelValues splitting, double[][] axes) {
    this.target = target;
    this.splitting = splitting;
    this.axes = axes;
    n = axes[0].length;
    row = new double[n];
    diagonal = new double[n];
    totals = new double[n];
    double[] ones = ones(n);
    for (int i = 0; i < n; i++) {
      target.row(KernelRows.point(axes, i), axes, 0, i + 1, row);
      diagonal[i] = row[i];
      totals[i] = Rows.dot(row, ones, 0, i + 1);
      Rows.add(totals, 1, row, 0, i);
    }
  }

  /**
   * The positions of n/2^m points.
   *
   * @param delta the probability with which the guarantee may fail
   * @param distinct whether no position may be taken twice
   */
  int[] thin(int m, double delta, boolean distinct, Rng rng) {
    List<int[]> lists = List.of(IntStream.range(0, n).toArray());
    for (int j = 0; j < m; j++) {
      double factor = 2 * StrictMath.log(2.0 * n * m / Math.scalb(delta, j));
      List<int[]> halves = new ArrayList<>();
      for (int[] list : lists) {
        halves.addAll(split(list, factor, rng));
      }
      lists = halves;
    }
    int[] best = IntStream.range(0, n >> m).map(i -> ((i + 1) << m) - 1).toArray();
    double least = discrepancy(best);
    // Two halves are equally far from the whole.
    for (int[] list : m == 1 ? lists.subList(0, 1) : lists) {
      double discrepancy = discrepancy(list);
      if (discrepancy < least) {
        best = list;
        least = discrepancy;
      }
    }
    return swap(best, distinct);
  }

  /**
   * Parts each pair (x, x′) between the halves L and R. With f = k(x,·) − k(x′,·), x′ joins L with
   * probability (1 − α/a)/2, where α = Σ_R f − Σ_L f and the threshold a grows with the variance σ²
   * of the imbalance so far.
   */
  private List<int[]> split(int[] list, double factor, Rng rng) {
    double[][] points = KernelRows.select(axes, list);
    double[] other = new double[list.length];
    double[] signs = new double[list.length];
    int[] left = new int[list.length / 2];
    int[] right = new int[left.length];
    double variance = 0;
    for (int i = 0; i < list.length; i += 2) {
      splitting.row(KernelRows.point(points, i), points, 0, i + 2, row);
      splitting.row(KernelRows.point(points, i + 1), points, 0, i + 2, other);
      double b2 = Math.max(0, (row[i] - other[i]) - (row[i + 1] - other[i + 1]));
      double alpha = Rows.dot(row, signs, 0, i) - Rows.dot(other, signs, 0, i);
      double a = Math.max(Math.sqrt(b2 * variance * factor), b2);
      // With a = 0 the two points are one to the kernel, and either way is as good.
      boolean exchange = a > 0 && rng.uniform() < (1 - alpha / a) / 2;
      variance += a > 0 ? b2 * Math.max(0, 1 + (b2 - 2 * a) * variance / (a * a)) : 0;
      left[i / 2] = list[exchange ? i + 1 : i];
      right[i / 2] = list[exchange ? i : i + 1];
      signs[i] = exchange ? 1 : -1;
      signs[i + 1] = -signs[i];
    }
    return List.of(left, right);
  }

  /** |S|²/2 times the squared MMD between S and the input, less a constant. */
  private double discrepancy(int[] list) {
    double[][] points = KernelRows.select(axes, list);
    double[] ones = ones(list.length);
    double sum = 0;
    for (int i = 0; i < list.length; i++) {
      target.row(KernelRows.point(points, i), points, 0, i, row);
      sum += Rows.dot(row, ones, 0, i) + diagonal[list[i]] / 2 - totals[list[i]] * list.length / n;
    }
    return sum;
  }

  /**
   * Replaces each point in turn by the y that adds least to the {@link #discrepancy} of the rest.
   */
  private int[] swap(int[] list, boolean distinct) {
    double[] costs = new double[n];
    Arrays.setAll(costs, y -> diagonal[y] / 2 - totals[y] * list.length / n);
    boolean[] taken = new boolean[n];
    for (int i : list) {
      Rows.add(costs, 1, row(i), 0, n);
      taken[i] = distinct;
    }
    for (int k = 0; k < list.length; k++) {
      int old = list[k];
      Rows.add(costs, -1, row(old), 0, n);
      taken[old] = false;
      list[k] = cheapest(costs, taken, old);
      taken[list[k]] = distinct;
      Rows.add(costs, 1, list[k] == old ? row : row(list[k]), 0, n);
    }
    return list;
  }

  private static int cheapest(double[] costs, boolean[] taken, int start) {
    int best = start;
    double least = costs[start];
    for (int y = 0; y < costs.length; y++) {
      if (costs[y] < least && !taken[y]) {
        best = y;
        least = costs[y];
      }
    }
    return best;
  }

  private double[] row(int i) {
    target.row(KernelRows.point(axes, i), axes, 0, n, row);
    return row;
  }

  private static double[] ones(int size) {
    double[] ones = new double[size];
    Arrays.fill(ones, 1);
    return ones;
  }
}
