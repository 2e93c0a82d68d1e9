package org.quadbench.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Points at one precision, held axis by axis for formulas that work an array at a time. */
public record Points(List<Reals> axes) {
  /** Copies the list. */
  public Points {
    axes = List.copyOf(axes);
  }

  /** The given points, one a row, which are exact at every precision. There is at least one. */
  public static Points of(Precision precision, double[]... rows) {
    List<Reals> axes = new ArrayList<>();
    for (int axis = 0; axis < rows[0].length; axis++) {
      double[] column = new double[rows.length];
      for (int i = 0; i < rows.length; i++) {
        column[i] = rows[i][axis];
      }
      axes.add(precision.of(column));
    }
    return new Points(axes);
  }

  /** The number of points. */
  public int size() {
    return axis(0).size();
  }

  /** The precision that formulas on these points work in. */
  public Precision precision() {
    return axis(0).precision();
  }

  /** One coordinate of every point. */
  public Reals axis(int axis) {
    return axes.get(axis);
  }

  /** Point {@code i}, in doubles. */
  public double[] point(int i) {
    double[] point = new double[axes.size()];
    Arrays.setAll(point, axis -> axis(axis).at(i));
    return point;
  }

  /** The points at the given positions, which may repeat. */
  public Points select(int[] positions) {
    return new Points(axes.stream().map(axis -> axis.select(positions)).toList());
  }

  /** Point {@code i}, {@code count} times over. */
  public Points repeated(int i, int count) {
    return new Points(axes.stream().map(axis -> axis.repeated(i, count)).toList());
  }

  /** The values of a function that works in doubles, at this precision. */
  public Reals map(ToDoubleFunction<double[]> function) {
    double[] values = new double[size()];
    Arrays.setAll(values, i -> function.applyAsDouble(point(i)));
    return precision().of(values);
  }
}
