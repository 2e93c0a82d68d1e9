package org.quadbench.kernels.product;

import java.util.Arrays;
import org.quadbench.spi.KernelValues;

/** A kernel on a line whose rows in doubles need no temporary array, alone or in a product. */
public interface RowFactor extends KernelValues {
  /** out_j *= k(x, y_j) for {@code from} ≤ j < {@code to}. */
  void multiply(double x, double[] y, int from, int to, double[] out);

  @Override
  default void row(double[] x, double[][] axes, int from, int to, double[] out) {
    Arrays.fill(out, from, to, 1);
    multiply(x[0], axes[0], from, to, out);
  }
}
