package org.quadbench.samplers.dpp;

import com.google.common.collect.ObjectArrays;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.linear.Elimination;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/**
 * The orthogonal complement of the accepted feature vectors. Elimination brings those, as rows, to
 * the form [I E], more cheaply than reflections would. Then the complement has the basis [−E; I],
 * which the Cholesky factor of I + EᵀE makes orthonormal.
 */
final class Complement {
  /** The features of the columns of I, and those of the columns of E. */
  private int[] fixed = {};

  private int[] free;

  /** The rows of E, and those of Eᵀ. */
  private double[][] echelon = {};

  private double[][] columns = {};

  /** L, with I + EᵀE = L D⁻¹ Lᵀ and D its diagonal. */
  private double[][] lower = {};

  /** The last batch's inner products with the basis. */
  private double[][] products = {};

  /** The whole space of n features. */
  Complement(int n) {
    free = IntStream.range(0, n).toArray();
  }

  /** The orthonormal coordinates of each column's projection. It uses up {@code vectors}. */
  double[][] coordinates(double[][] vectors) {
    products = rowsAt(vectors, free);
    if (fixed.length == 0) {
      return products;
    }
    Span rank = new Span(0, free.length);
    Span batch = new Span(0, vectors[0].length);
    Products.subtract(products, columns, rowsAt(vectors, fixed));
    double[][] coordinates = Rows.copy(products);
    Elimination.substitute(coordinates, lower, rank, batch);
    for (int k = 0; k < free.length; k++) {
      Rows.scale(coordinates[k], Math.sqrt(lower[k][k]), 0, batch.to());
    }
    return coordinates;
  }

  /** Makes the complement orthogonal to these columns of the last batch too. */
  void shrink(int[] accepted) {
    int added = accepted.length;
    if (added == 0 || added == free.length) {
      return;
    }
    double[][] constraints = Rows.columns(products, accepted);
    int[] order = Elimination.echelon(constraints);
    int[] leaving = Arrays.copyOf(order, added);
    int[] staying = Arrays.copyOfRange(order, added, order.length);
    // The new rows of E express the features that leave by those that stay, in the old rows too.
    double[][] newer = new double[added][];
    Arrays.setAll(newer, i -> Arrays.copyOfRange(constraints[i], added, order.length));
    double[][] older = Rows.select(echelon, staying);
    double[][] left = Rows.select(echelon, leaving);
    Products.subtract(older, left, newer);
    echelon = ObjectArrays.concat(older, newer, double[].class);
    fixed = Ints.concat(fixed, Rows.select(free, leaving));
    free = Rows.select(free, staying);
    orthonormalise();
  }

  private void orthonormalise() {
    columns = Rows.transposed(echelon, free.length);
    lower = Products.gram(echelon, columns);
    for (int k = 0; k < free.length; k++) {
      lower[k][k] += 1;
    }
    Elimination.cholesky(lower, new double[free.length]);
  }

  private static double[][] rowsAt(double[][] vectors, int[] features) {
    double[][] rows = new double[features.length][];
    Arrays.setAll(rows, k -> vectors[features[k]]);
    return rows;
  }
}
