package org.quadbench.samplers.dpp;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Rng;

class ComplementTest {
  @Property(seed = "1", tries = 60)
  void coordinatesHaveTheInnerProductsOfTheProjections(
      @ForAll @IntRange(min = 2, max = 40) int n, @ForAll long seed) {
    Rng rng = Rng.keyed(Long.toString(seed));
    Complement complement = new Complement(n);
    RealMatrix projector = MatrixUtils.createRealIdentityMatrix(n);
    for (int rank = n; rank > 0; ) {
      RealMatrix batch = normal(n, 11, rng);
      RealMatrix coordinates = new Array2DRowRealMatrix(complement.coordinates(batch.getData()));
      RealMatrix expected = batch.transpose().multiply(projector).multiply(batch);
      assertEquals(rank, coordinates.getRowDimension());
      assertEquals(
          0, coordinates.transpose().multiply(coordinates).subtract(expected).getNorm(), 1e-9);
      int[] accepted =
          IntStream.range(0, 11).filter(i -> rng.uniform() < 0.5).limit(rank).toArray();
      complement.shrink(accepted);
      for (int i : accepted) {
        RealVector q = projector.operate(batch.getColumnVector(i)).unitVector();
        projector = projector.subtract(q.outerProduct(q));
      }
      rank -= accepted.length;
    }
  }

  @Test
  void productsWiderThanATileAreWhole() {
    Rng rng = Rng.keyed("tiles");
    RealMatrix a = normal(30, 30, rng);
    RealMatrix b = normal(30, 700, rng);
    double[][] product = new double[30][700];
    Blocks.multiply(product, a.getData(), b.getData(), 0, 30);
    assertEquals(0, a.multiply(b).subtract(new Array2DRowRealMatrix(product)).getNorm(), 1e-10);

    double[][] gram = Blocks.gram(b.transpose().getData(), b.getData());
    double[][] expected = b.transpose().multiply(b).getData();
    for (int i = 0; i < 700; i++) {
      Arrays.fill(expected[i], 0, i, 0);
      assertArrayEquals(expected[i], gram[i], 1e-10);
    }

    RealMatrix lower = MatrixUtils.createRealIdentityMatrix(30);
    for (int i = 0; i < 30; i++) {
      for (int k = 0; k < i; k++) {
        lower.setEntry(i, k, -a.getEntry(i, k));
      }
    }
    double[][] solved = lower.multiply(b).getData();
    Blocks.substitute(solved, a.getData(), 0, 30, 700);
    assertEquals(0, b.subtract(new Array2DRowRealMatrix(solved)).getNorm(), 1e-6);
  }

  private static RealMatrix normal(int height, int width, Rng rng) {
    double[][] entries = new double[height][width];
    for (double[] row : entries) {
      Arrays.setAll(row, i -> rng.normal());
    }
    return new Array2DRowRealMatrix(entries);
  }
}
