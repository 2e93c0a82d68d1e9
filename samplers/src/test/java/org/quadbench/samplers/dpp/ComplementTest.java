package org.quadbench.samplers.dpp;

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

  private static RealMatrix normal(int height, int width, Rng rng) {
    double[][] entries = new double[height][width];
    for (double[] row : entries) {
      Arrays.setAll(row, i -> rng.normal());
    }
    return new Array2DRowRealMatrix(entries);
  }
}
