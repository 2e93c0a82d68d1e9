package org.quadbench.numerics.linear;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Rows;

/** The blocked eliminations against their definitions, at a size for each level of blocks. */
class EliminationTest {
  private static double[][] normal(int height, int width) {
    Rng rng = Rng.keyed(height + " by " + width);
    return Stream.generate(() -> DoubleStream.generate(rng::normal).limit(width).toArray())
        .limit(height)
        .toArray(double[][]::new);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6, 59, 411})
  void choleskyKeepsTheVectorsThatGramAndSchmidtKeep(int n) {
    double[][] vectors = normal(n, n);
    Rng rng = Rng.keyed("levels");
    double[] levels = DoubleStream.generate(() -> n * rng.uniform()).limit(n).toArray();
    double[][] gram = Products.gram(Rows.transposed(vectors, n), vectors);
    int[] kept = Elimination.cholesky(gram, levels);
    List<Integer> expected = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      for (int k : expected) {
        Rows.add(
            vectors[i], -Rows.dot(vectors[i], vectors[k], 0, n) / gram[k][k], vectors[k], 0, n);
      }
      double square = Rows.dot(vectors[i], vectors[i], 0, n);
      if (square > levels[i]) {
        assertEquals(square, gram[i][i], 1e-10 * n);
        expected.add(i);
      }
    }
    assertEquals(expected, IntStream.of(kept).boxed().toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6, 59, 130})
  void theEchelonFormHasTheSameRowSpace(int m) {
    int width = 2 * m + 1;
    double[][] rows = normal(m, width);
    double[][] reduced = Rows.copy(rows);
    RealMatrix a = MatrixUtils.createRealMatrix(Rows.select(rows, Elimination.echelon(reduced)));
    RealMatrix e = MatrixUtils.createRealMatrix(reduced).getSubMatrix(0, m - 1, m, width - 1);
    RealMatrix product = a.getSubMatrix(0, m - 1, 0, m - 1).multiply(e);
    for (int i = 0; i < m; i++) {
      assertArrayEquals(Arrays.copyOfRange(a.getRow(i), m, width), product.getRow(i), 1e-11);
    }
  }
}
