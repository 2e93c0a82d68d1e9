package org.quadbench.numerics.linear;

import java.util.Arrays;

/** A kernel in doubles, a row at a time. Points are held by axis: point j is the axes[a][j]. */
@FunctionalInterface
public interface KernelRows {
  /** out[j] = k(x, point j), for {@code from} ≤ j &lt; {@code to}. */
  void row(double[] x, double[][] axes, int from, int to, double[] out);

  /** Point j. */
  static double[] point(double[][] axes, int j) {
    double[] x = new double[axes.length];
    Arrays.setAll(x, a -> axes[a][j]);
    return x;
  }
}
