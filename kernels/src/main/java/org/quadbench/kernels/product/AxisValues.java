package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/**
 * The values of a kernel on a line, as p(x,y)·exp e(x,y). A row of a product of these takes one
 * exponential, and no temporary array. Both steps work on {@code from} ≤ j < {@code to}.
 */
public interface AxisValues extends KernelValues {
  /** Adds e(x, y_j) to out_j, and says whether there is an exponential at all. */
  default boolean addExponent(double x, double[] y, int from, int to, double[] out) {
    return false;
  }

  /** Multiplies out_j by p(x, y_j). */
  default void multiply(double x, double[] y, int from, int to, double[] out) {}

  @Override
  default void row(double[] x, double[][] axes, int from, int to, double[] out) {
    rowOfProduct(List.of(this), x, axes, from, to, out);
  }

  /** A row of the product of one factor for each axis. */
  static void rowOfProduct(
      List<AxisValues> factors, double[] x, double[][] axes, int from, int to, double[] out) {
    Arrays.fill(out, from, to, 0);
    boolean exponential = false;
    for (int a = 0; a < x.length; a++) {
      exponential |= factors.get(a).addExponent(x[a], axes[a], from, to, out);
    }
    if (exponential) {
      Rows.exp(out, out, from, to);
    } else {
      Arrays.fill(out, from, to, 1);
    }
    for (int a = 0; a < x.length; a++) {
      factors.get(a).multiply(x[a], axes[a], from, to, out);
    }
  }
}
