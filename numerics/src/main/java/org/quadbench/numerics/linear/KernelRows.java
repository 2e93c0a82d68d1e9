package org.quadbench.numerics.linear;

import java.util.Arrays;

/** A kernel in doubles, a row at a time. Points are held by axis: point j is the axes[a][j]. */
@FunctionalInterface
public interface KernelRows {
  /** out[j] = k(x, point j), for {@code from} ≤ j < {@code to}. */
  void row(double[] x, double[][] axes, int from, int to, double[] out);

  /** Point j. */
  static double[] point(double[][] axes, int j) {
    double[] x = new double[axes.length];
    Arrays.setAll(x, a -> axes[a][j]);
    return x;
  }

  /** The points at these positions, which may repeat. */
  static double[][] select(double[][] axes, int[] positions) {
    double[][] selected = new double[axes.length][positions.length];
    for (int a = 0; a < axes.length; a++) {
      for (int j = 0; j < positions.length; j++) {
        selected[a][j] = axes[a][positions[j]];
      }
    }
    return selected;
  }
}
