package org.quadbench.numerics.linear;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;

/** The factorisations against Commons Math, and their error estimates against the top rung. */
class SolveTest {
  private static final Precision TOP = new Precision(384);
  private static final List<Precision> RUNGS =
      List.of(Precision.DOUBLE, Precision.DOUBLE_DOUBLE, new Precision(192));

  private static double[][] normal(int height, int width, Rng rng) {
    return Stream.generate(() -> DoubleStream.generate(rng::normal).limit(width).toArray())
        .limit(height)
        .toArray(double[][]::new);
  }

  private static Matrix matrix(double[][] rows, Precision precision) {
    return new Matrix(Stream.of(rows).map(precision::of).toList(), precision.epsilon());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 33, 70})
  void solutionsMatchCommonsMath(int n) {
    Rng rng = Rng.keyed("solve " + n);
    double[][] square = normal(n, n, rng);
    double[][] tall = normal(2 * n + 3, n, rng);
    double[] b = normal(1, n, rng)[0];
    RealMatrix a = MatrixUtils.createRealMatrix(tall);
    double[] general =
        new LUDecomposition(MatrixUtils.createRealMatrix(square))
            .getSolver()
            .solve(new ArrayRealVector(b))
            .toArray();
    double[] symmetric =
        new CholeskyDecomposition(a.transpose().multiply(a).scalarMultiply(2))
            .getSolver()
            .solve(new ArrayRealVector(b))
            .toArray();
    for (Precision precision : RUNGS) {
      assertArrayEquals(
          general, matrix(square, precision).solve(precision.of(b)).values().toDoubles(), 1e-9);
      Symmetric gram = matrix(tall, precision).weightedGram(precision.fill(tall.length, 2));
      Reals w = gram.solve(precision.of(b), 0).values();
      assertArrayEquals(symmetric, w.toDoubles(), 1e-12);
      assertArrayEquals(b, gram.times(w).toDoubles(), 1e-11);
    }
  }

  @Property(seed = "3", tries = 40)
  void estimatesCoverTheTrueError(@ForAll long seed) {
    Rng rng = Rng.keyed("estimate " + seed);
    int n = 2 + rng.nextInt(20);
    double[][] rows = normal(n, n, rng);
    double gap = StrictMath.pow(10, -4 * rng.uniform());
    Arrays.setAll(rows[0], j -> rows[1][j] + gap * rng.normal());
    double[] b = normal(1, n, rng)[0];
    double[] v = normal(1, n, rng)[0];
    List<Function<Precision, Solution>> systems =
        List.of(
            p -> matrix(rows, p).solve(p.of(b)),
            p -> matrix(rows, p).weightedGram(p.fill(n, 1)).solve(p.of(b), 0));
    for (Function<Precision, Solution> system : systems) {
      Reals exact = system.apply(TOP).values();
      for (Precision precision : RUNGS.subList(gap < 1e-2 ? 1 : 0, 3)) {
        Solution solution = system.apply(precision);
        Reals error = solution.values().to(TOP).minus(exact);
        Uncertainty estimate = solution.uncertainty();
        assertTrue(Rows.norm(error.toDoubles()) <= estimate.norm());
        assertTrue(Rows.norm(error.toDoubles()) <= estimate.in(x -> Rows.norm(x.toDoubles())));
        assertTrue(Math.abs(error.dot(TOP.of(v)).at(0)) <= estimate.along(precision.of(v), 0));
        assertTrue(
            precision.equals(Precision.DOUBLE)
                || estimate.norm() < 1e-9 * Rows.norm(exact.toDoubles()));
      }
    }
  }

  @Test
  void aSingularMatrixLosesItsPivotOnEveryRung() {
    double[][] rows = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
    for (Precision precision : RUNGS) {
      Imprecise lost =
          assertThrows(Imprecise.class, () -> matrix(rows, precision).solve(precision.of(1, 0, 0)));
      assertEquals(OptionalInt.of(2), lost.pivot());
    }
  }

  @Test
  void theCapsAreAsDocumented() {
    Cap.onFactorisation(1032, new Precision(192));
    Cap.onFactorisation(182, new Precision(Cap.BITS));
    Cap.onFactorisation(100_000, Precision.DOUBLE_DOUBLE);
    assertTrue(
        assertThrows(Imprecise.class, () -> Cap.onFactorisation(1033, new Precision(192)))
            .capped());
    assertTrue(
        assertThrows(Imprecise.class, () -> Cap.onKernelValues(4097, new Precision(192))).capped());
  }
}
