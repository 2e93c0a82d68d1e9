package org.quadbench.python;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;

/**
 * An array on the wire: doubles in the order of C and NumPy, with the last index running fastest.
 */
final class Tensor {
  /** 8 GB, which a Java array can still hold. */
  private static final double MOST_VALUES = 1e9;

  final int[] shape;
  final double[] values;

  /** Zeros. Throws {@link IllegalArgumentException} for a shape that is negative or too large. */
  Tensor(int... shape) {
    this.shape = shape;
    double size = IntStream.of(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (size > MOST_VALUES || IntStream.of(shape).anyMatch(length -> length < 0)) {
      throw new IllegalArgumentException("cannot have an array of shape " + shapeText());
    }
    values = new double[(int) size];
  }

  static Tensor of(Reals vector) {
    Tensor tensor = new Tensor(vector.size());
    Arrays.setAll(tensor.values, vector::at);
    return tensor;
  }

  /** A row for each point. */
  static Tensor of(Points points) {
    int d = points.axes().size();
    Tensor tensor = new Tensor(points.size(), d);
    for (int a = 0; a < d; a++) {
      double[] axis = Storage.high(points.axis(a));
      for (int i = 0; i < axis.length; i++) {
        tensor.values[i * d + a] = axis[i];
      }
    }
    return tensor;
  }

  /** The rows are asked for in order, once the shape is known to be allowed. */
  static Tensor ofRows(int height, int width, IntFunction<double[]> row) {
    Tensor tensor = new Tensor(height, width);
    for (int i = 0; i < height; i++) {
      System.arraycopy(row.apply(i), 0, tensor.values, i * width, width);
    }
    return tensor;
  }

  /** Whether it has n rows of d numbers. A flat array counts as one column. */
  boolean is(int n, int d) {
    return Arrays.equals(shape, new int[] {n, d})
        || (d == 1 && Arrays.equals(shape, new int[] {n}));
  }

  /** Its rows as points of this dimension. */
  Points points(int d) {
    double[][] axes = Rows.zeros(d, values.length / d);
    for (int a = 0; a < d; a++) {
      for (int i = 0; i < axes[a].length; i++) {
        axes[a][i] = values[i * d + a];
      }
    }
    return Points.ofAxes(Precision.DOUBLE, axes);
  }

  boolean isFinite() {
    return Rows.between(values, -Double.MAX_VALUE, Double.MAX_VALUE);
  }

  /** As NumPy prints it. */
  String shapeText() {
    return "(" + Ints.join(", ", shape) + (shape.length == 1 ? ",)" : ")");
  }
}
