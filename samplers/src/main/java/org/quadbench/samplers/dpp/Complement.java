package org.quadbench.samplers.dpp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.loops.Rows;

/**
 * The orthogonal complement of the accepted feature vectors. With its r free coordinates first, it
 * has the basis [I; C], which elimination keeps up more cheaply than reflections would. The
 * Cholesky factor of I + CᵀC makes that basis orthonormal.
 */
final class Complement {
  /** For each position, the feature that stands there. */
  private final int[] order;

  /** From position r on, the rows of C. */
  private final double[][] basis;

  private int rank;

  /** The rows of Cᵀ. */
  private double[][] columns = {};

  /** With I + CᵀC = L Lᵀ, the rows of −L, each entry over the diagonal entry above it. */
  private double[][] multiples = {};

  /** The reciprocals of L's diagonal. */
  private double[] scales = {};

  /** The last batch's inner products with the basis. */
  private double[][] products = {};

  /** The whole space of n features. */
  Complement(int n) {
    order = IntStream.range(0, n).toArray();
    basis = new double[n][];
    rank = n;
  }

  /** The orthonormal coordinates of each column's projection. It uses up {@code vectors}. */
  double[][] coordinates(double[][] vectors) {
    products = rowsAt(vectors, 0, rank);
    if (rank == order.length) {
      return products;
    }
    Blocks.multiply(products, columns, rowsAt(vectors, rank, order.length), 0, order.length - rank);
    double[][] coordinates = Arrays.stream(products).map(double[]::clone).toArray(double[][]::new);
    Blocks.substitute(coordinates, multiples, 0, rank, vectors[0].length);
    for (int k = 0; k < rank; k++) {
      scale(coordinates[k], scales[k]);
    }
    return coordinates;
  }

  /** Makes the complement orthogonal to these columns of the last batch too. */
  void shrink(int[] accepted) {
    if (accepted.length == 0 || accepted.length == rank) {
      return;
    }
    int before = rank;
    System.arraycopy(
        Blocks.columns(products, accepted), 0, basis, rank - accepted.length, accepted.length);
    int first = rank - accepted.length;
    while (rank > first) {
      eliminate(basis[rank - 1], before);
      pivot(first);
    }
    Blocks.substitute(basis, basis, rank, before, rank);
    orthonormalise();
  }

  /** Expresses a constraint in the free coordinates alone, four fixed ones at a time. */
  private void eliminate(double[] y, int before) {
    for (int last = before; last > rank; last -= 4) {
      int first = Math.max(rank, last - 4);
      for (int k = last - 1; k > first; k--) {
        for (int a = first; a < k; a++) {
          y[a] += y[k] * basis[k][a];
        }
      }
      Rows.combine(y, y, basis, first, last, 0, first);
    }
  }

  /** Solves the constraint at position r − 1 for its largest coordinate, which moves there. */
  private void pivot(int firstRow) {
    int last = --rank;
    double[] y = basis[last];
    int largest = last;
    for (int k = 0; k < last; k++) {
      if (Math.abs(y[k]) > Math.abs(y[largest])) {
        largest = k;
      }
    }
    for (int i = firstRow; i < basis.length; i++) {
      double kept = basis[i][largest];
      basis[i][largest] = basis[i][last];
      basis[i][last] = kept;
    }
    int feature = order[largest];
    order[largest] = order[last];
    order[last] = feature;
    scale(y, -1 / y[last]);
  }

  private void orthonormalise() {
    double[][] rows = Arrays.copyOfRange(basis, rank, basis.length);
    columns = Blocks.transposed(rows, rank);
    double[][] gram = Blocks.gram(columns, rows);
    for (int k = 0; k < rank; k++) {
      gram[k][k] += 1;
    }
    Blocks.factor(gram, new double[rank]);
    scales = new double[rank];
    for (int k = 0; k < rank; k++) {
      scales[k] = 1 / Math.sqrt(gram[k][k]);
      scale(gram[k], -1 / gram[k][k]);
    }
    multiples = Blocks.transposed(gram, rank);
  }

  private double[][] rowsAt(double[][] vectors, int from, int to) {
    double[][] rows = new double[to - from][];
    Arrays.setAll(rows, k -> vectors[order[from + k]]);
    return rows;
  }

  private static void scale(double[] x, double factor) {
    for (int i = 0; i < x.length; i++) {
      x[i] *= factor;
    }
  }
}
