package org.quadbench.spi;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;

/** The kernel function k, with an error of a few ε·√(k(x,x) k(y,y)) for each axis. */
@FunctionalInterface
public interface KernelValues {
  /** k(x_i, y_i) for each i, at the precision of the points. */
  Reals at(Points x, Points y);

  /**
   * The one representative of the points that the kernel cannot tell from x, such as 0 for both
   * ends of a period. Nodes with equal representatives count as repeated.
   */
  default double[] representative(double[] x) {
    return x;
  }

  /** From a formula in doubles. */
  static KernelValues ofDoubles(ToDoubleBiFunction<double[], double[]> k) {
    return (x, y) -> {
      double[] values = new double[x.size()];
      Arrays.setAll(values, i -> k.applyAsDouble(x.point(i), y.point(i)));
      return x.precision().of(values);
    };
  }
}
