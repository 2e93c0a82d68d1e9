package org.quadbench.kernels.matern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.circuit.Wire;
import org.quadbench.numerics.circuit.Wiring;

/** A symmetric matrix in the formula of a circuit. It starts as zero, and changes in place. */
final class WireMatrix {
  private final Wiring in;
  private final Wire[][] upper;

  WireMatrix(Wiring in, int size) {
    this.in = in;
    upper = new Wire[size][size];
    Arrays.stream(upper).forEach(row -> Arrays.fill(row, in.constant(0)));
  }

  Wire get(int i, int j) {
    return upper[Math.min(i, j)][Math.max(i, j)];
  }

  void add(int i, int j, Wire term) {
    upper[Math.min(i, j)][Math.max(i, j)] = get(i, j).plus(term);
  }

  /** Gaussian elimination of the first indices, which leaves the others their Schur complement. */
  WireMatrix eliminate(int count) {
    for (int k = 0; k < count; k++) {
      Wire reciprocal = in.constant(1).dividedBy(upper[k][k]);
      for (int i = k + 1; i < upper.length; i++) {
        for (int j = i; j < upper.length; j++) {
          upper[i][j] = upper[i][j].minus(upper[k][i].times(reciprocal).times(upper[k][j]));
        }
      }
    }
    return this;
  }

  /** The upper triangle of these rows and columns, row by row. */
  List<Wire> triangle(int[] kept) {
    List<Wire> triangle = new ArrayList<>();
    for (int a = 0; a < kept.length; a++) {
      for (int b = a; b < kept.length; b++) {
        triangle.add(get(kept[a], kept[b]));
      }
    }
    return triangle;
  }
}
