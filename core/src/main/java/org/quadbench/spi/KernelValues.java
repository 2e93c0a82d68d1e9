package org.quadbench.spi;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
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

  /**
   * out[j] = k(x, y_j) in doubles, for {@code from} ≤ j < {@code to}, where y_j is the axes[a][j].
   * Data sets and compression spend their time here, so a direct loop pays.
   */
  default void row(double[] x, double[][] axes, int from, int to, double[] out) {
    if (from < to) {
      Points y =
          new Points(
              Arrays.stream(axes)
                  .map(axis -> Precision.DOUBLE.of(Arrays.copyOfRange(axis, from, to)))
                  .toList());
      Points copies =
          new Points(Arrays.stream(x).mapToObj(c -> Precision.DOUBLE.fill(to - from, c)).toList());
      System.arraycopy(at(copies, y).toDoubles(), 0, out, from, to - from);
    }
  }

  /** k(x,x) in doubles, for points that are given by axis. */
  default double[] diagonal(double[][] axes) {
    Points x = new Points(Arrays.stream(axes).map(Precision.DOUBLE::of).toList());
    return at(x, x).toDoubles();
  }

  /**
   * Whether k², convolved with itself, is a multiple of k, as for a Gaussian. Kernel thinning then
   * splits by that square root of k, and otherwise by k.
   */
  default boolean rootIsSquare() {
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
