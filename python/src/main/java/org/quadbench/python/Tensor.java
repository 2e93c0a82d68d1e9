package org.quadbench.python;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;

/**
 * An array on the wire: doubles in the order of C and NumPy, with the last index running fastest.
 */
final class Tensor {
  /** 8 GB, which a Java array can still hold. */
  private static final double MOST_VALUES = 1e9;

  final List<Integer> shape;
  final double[] values;

  /** Zeros. Throws {@link IllegalArgumentException} for a shape that is negative or too large. */
  Tensor(int... shape) {
    this.shape = Ints.asList(shape);
    double size = this.shape.stream().mapToDouble(length -> length).reduce(1, (a, b) -> a * b);
    if (size > MOST_VALUES || this.shape.stream().anyMatch(length -> length < 0)) {
      throw new IllegalArgumentException("cannot have an array of shape " + shapeText());
    }
    values = new double[(int) size];
  }

  static Tensor of(double[] vector) {
    Tensor tensor = new Tensor(vector.length);
    System.arraycopy(vector, 0, tensor.values, 0, vector.length);
    return tensor;
  }

  /** A row for each point. */
  static Tensor of(Points points) {
    return ofAxes(points.axes().stream().map(Reals::toDoubles).toArray(double[][]::new));
  }

  /** A row for each point, from an array for each coordinate. */
  static Tensor ofAxes(double[][] axes) {
    Tensor tensor = new Tensor(axes[0].length, axes.length);
    for (int a = 0; a < axes.length; a++) {
      for (int i = 0; i < axes[a].length; i++) {
        tensor.values[i * axes.length + a] = axes[a][i];
      }
    }
    return tensor;
  }

  /** Whether it has n rows of d numbers. A flat array counts as one column. */
  boolean is(int n, int d) {
    return shape.equals(List.of(n, d)) || (d == 1 && shape.equals(List.of(n)));
  }

  /** Its rows as points of this dimension. */
  Points points(int dimension) {
    List<Reals> axes = new ArrayList<>();
    for (int a = 0; a < dimension; a++) {
      double[] axis = new double[values.length / dimension];
      for (int i = 0; i < axis.length; i++) {
        axis[i] = values[i * dimension + a];
      }
      axes.add(Precision.DOUBLE.of(axis));
    }
    return new Points(axes);
  }

  boolean isFinite() {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  /** As NumPy prints it. */
  String shapeText() {
    return shape.stream()
        .map(Object::toString)
        .collect(Collectors.joining(", ", "(", shape.size() == 1 ? ",)" : ")"));
  }
}
