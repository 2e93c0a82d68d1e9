package org.quadbench.samplers.compression;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.linear.Reflection;
import org.quadbench.numerics.loops.Rows;

/**
 * Weighted points that are made fewer while the weights stay nonnegative and the weighted sums of
 * some functions stay the same. Weights move along a vector that is orthogonal to the functions,
 * until one of them is zero. Doing so for groups of points halves their number at the cost of one
 * small matrix.
 */
final class Caratheodory {
  /** A row for each function, with its values at the points that are left. */
  private double[][] functions;

  private double[] weights;
  private int[] positions;

  Caratheodory(double[][] functions, double[] weights) {
    this.functions = functions;
    this.weights = weights.clone();
    positions = IntStream.range(0, weights.length).toArray();
  }

  /** Where the points that are left stood at the start. */
  int[] positions() {
    return positions;
  }

  double[] weights() {
    return weights;
  }

  /** Leaves at most {@code count} points, which is at least the number of functions. */
  void reduceTo(int count) {
    while (weights.length > count) {
      int groups = Math.min(2 * count, weights.length);
      int[] starts = new int[groups + 1];
      Arrays.setAll(starts, g -> (int) ((long) g * weights.length / groups));
      double[] before = new double[groups];
      double[][] means = Rows.zeros(functions.length, groups);
      for (int g = 0; g < groups; g++) {
        for (int j = starts[g]; j < starts[g + 1]; j++) {
          before[g] += weights[j];
        }
      }
      for (int m = 0; m < means.length; m++) {
        for (int g = 0; g < groups; g++) {
          means[m][g] = Rows.dot(functions[m], weights, starts[g], starts[g + 1]) / before[g];
        }
      }
      double[] after = before.clone();
      cancel(after, nullVectors(means, groups - count));
      for (int g = 0; g < groups; g++) {
        Rows.scale(weights, after[g] / before[g], starts[g], starts[g + 1]);
      }
      dropZeros();
    }
  }

  /** Drops one more point. The sum of the last function falls, and the others stay. */
  void dropOneLoweringLast() {
    double[][] kept = Rows.copy(Arrays.copyOf(functions, functions.length - 1));
    double[] v = nullVectors(kept, 1)[0];
    Rows.scale(v, Math.copySign(1, Rows.dot(v, functions[kept.length], 0, v.length)), 0, v.length);
    cancel(weights, new double[][] {v});
    dropZeros();
  }

  private void dropZeros() {
    int[] left = IntStream.range(0, weights.length).filter(j -> weights[j] > 0).toArray();
    functions = Rows.select(functions, left);
    weights = Rows.select(weights, left);
    positions = Rows.select(positions, left);
  }

  /**
   * Vectors orthogonal to all the rows, which are overwritten: the last columns of Q in Aᵀ = QR.
   */
  private static double[][] nullVectors(double[][] rows, int count) {
    int width = rows[0].length;
    Reflection[] reflections = new Reflection[rows.length];
    for (int k = 0; k < rows.length; k++) {
      reflections[k] = Reflection.of(rows[k], k);
      for (int m = k + 1; m < rows.length; m++) {
        reflections[k].apply(rows[m]);
      }
    }
    double[][] vectors = Rows.zeros(count, width);
    for (int i = 0; i < count; i++) {
      vectors[i][width - count + i] = 1;
    }
    for (int k = rows.length - 1; k >= 0; k--) {
      for (double[] vector : vectors) {
        reflections[k].apply(vector);
      }
    }
    return vectors;
  }

  /**
   * Subtracts from w as much of each vector as keeps w ≥ 0. The later vectors are then cleared at
   * the weight that vanished, so that it stays zero. One function is constant, so each vector sums
   * to zero and has a positive entry.
   */
  private static void cancel(double[] w, double[][] vectors) {
    for (int i = 0; i < vectors.length; i++) {
      double[] v = vectors[i];
      int first = -1;
      for (int j = 0; j < w.length; j++) {
        if (v[j] > 0 && (first < 0 || w[j] * v[first] < w[first] * v[j])) {
          first = j;
        }
      }
      double step = w[first] / v[first];
      for (int j = 0; j < w.length; j++) {
        // A weight that ties with the first may round to just below zero.
        w[j] = Math.max(0, w[j] - step * v[j]);
      }
      w[first] = 0;
      for (int later = i + 1; later < vectors.length; later++) {
        Rows.add(vectors[later], -vectors[later][first] / v[first], v, 0, w.length);
        vectors[later][first] = 0;
      }
    }
  }
}
