package org.quadbench.spi;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.KernelFunction;

/** The kernel function k, with an error of a few ε·√(k(x,x) k(y,y)) for each axis. */
@FunctionalInterface
public interface KernelValues extends KernelFunction {
  /** k(x_i, y_i) for each i, at the precision of the points. */
  @Override
  Reals at(Points x, Points y);

  /**
   * The one representative of the points that the kernel cannot tell from x, such as 0 for both
   * ends of a period. Nodes with equal representatives count as repeated.
   */
  default double[] representative(double[] x) {
    return x;
  }

  /** k(x,x) in doubles, for points that are given by axis. */
  default double[] diagonal(double[][] axes) {
    Points x = Points.ofAxes(Precision.DOUBLE, axes);
    return at(x, x).toDoubles();
  }

  /** Whether k is analytic, so that on a bounded domain its eigenvalues outrun every power. */
  default boolean analytic() {
    return false;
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
