package org.quadbench.numerics.linear;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;

/** Small factors in doubles, and refinement from them, against 192 bits. */
class RefinementTest {
  private static final Precision EXACT = new Precision(192);
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;

  /** The condition number is about 10^decades; past 13, doubles are no longer sound. */
  @Property(seed = "1", tries = 40)
  void errorsAreWithinTheirEstimates(
      @ForAll @IntRange(min = 1, max = 30) int n, @ForAll @IntRange(max = 18) int decades) {
    Rng rng = Rng.keyed("refine " + n + " " + decades);
    List<double[]> rows = IntStream.range(0, 2 * n).mapToObj(m -> normals(rng, n)).toList();
    double[] gamma =
        IntStream.range(0, 2 * n)
            .mapToDouble(m -> StrictMath.pow(10, -1.0 * decades * m / n))
            .toArray();
    double[] b = normals(rng, n);
    Reals exact = matrix(rows, EXACT).weightedGram(EXACT.of(gamma)).solve(EXACT.of(b), 0).values();

    Symmetric rough = matrix(rows, Precision.DOUBLE).weightedGram(Precision.DOUBLE.of(gamma));
    Matrix phi = matrix(rows, WIDE);
    Solution refined =
        phi.weightedGram(WIDE.of(gamma))
            .refinedFrom(rough, w -> phi.transposeTimes(phi.times(w).times(WIDE.of(gamma))))
            .solve(WIDE.of(b), 0);
    assertWithin(refined, exact, 1e-5);
    if (decades <= 6) {
      assertWithin(rough.solve(Precision.DOUBLE.of(b), 0), exact, 1e-3);
    }
  }

  private static void assertWithin(Solution found, Reals exact, double relative) {
    double error = Rows.norm(found.values().to(EXACT).minus(exact).toDoubles());
    assertTrue(error <= found.uncertainty().norm());
    assertTrue(found.uncertainty().norm() <= relative * Rows.norm(exact.toDoubles()));
  }

  private static Matrix matrix(List<double[]> rows, Precision precision) {
    return new Matrix(rows.stream().map(precision::of).toList(), precision.epsilon());
  }

  private static double[] normals(Rng rng, int n) {
    return DoubleStream.generate(rng::normal).limit(n).toArray();
  }
}
