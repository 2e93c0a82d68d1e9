package org.quadbench.numerics;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.loops.Rows;

/** Points at one precision, held axis by axis for formulas that work an array at a time. */
public record Points(List<Reals> axes) {
  /** Copies the list. */
  public Points {
    axes = List.copyOf(axes);
  }

  /** Points from an array for each coordinate, which must not change afterwards. */
  public static Points ofAxes(Precision precision, double[]... axes) {
    return new Points(Arrays.stream(axes).map(precision::of).toList());
  }

  /** The given points, one a row, which are exact at every precision. There is at least one. */
  public static Points of(Precision precision, double[]... rows) {
    return ofAxes(precision, Rows.transposed(rows, rows[0].length));
  }

  /** Points in one dimension. */
  public static Points onLine(Reals x) {
    return new Points(List.of(x));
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

  /** The same points at another precision. */
  public Points to(Precision precision) {
    return precision.equals(precision()) ? this : eachAxis(axis -> axis.to(precision));
  }

  /** The points at the given positions, which may repeat. */
  public Points select(int[] positions) {
    return eachAxis(axis -> axis.select(positions));
  }

  /** Those from position {@code from} up to {@code to}. The whole is not copied. */
  public Points slice(int from, int to) {
    return to - from == size() ? this : eachAxis(axis -> axis.slice(from, to));
  }

  /** Point {@code i}, {@code count} times over. */
  public Points repeated(int i, int count) {
    return eachAxis(axis -> axis.repeated(i, count));
  }

  /** The points whose coordinates on each axis are a function of these. */
  public Points eachAxis(UnaryOperator<Reals> change) {
    return new Points(axes.stream().map(change).toList());
  }

  /** The values of a function that works in doubles, at this precision. */
  public Reals map(ToDoubleFunction<double[]> function) {
    double[] values = new double[size()];
    Arrays.setAll(values, i -> function.applyAsDouble(point(i)));
    return precision().of(values);
  }
}
