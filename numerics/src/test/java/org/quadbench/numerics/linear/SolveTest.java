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
import java.util.stream.IntStream;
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
import org.quadbench.numerics.Points;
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
  @ValueSource(ints = {1, 2, 7, 33, 70, 261})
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
      if (n > 100 && precision.arbitrary()) {
        break;
      }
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
    Cap.onFactorisation(3000, new Precision(192));
    Cap.onFactorisation(345, new Precision(Cap.BITS));
    Cap.onFactorisation(100_000, Precision.DOUBLE_DOUBLE);
    assertTrue(
        assertThrows(Imprecise.class, () -> Cap.onFactorisation(3001, new Precision(192)))
            .capped());
    assertTrue(
        assertThrows(Imprecise.class, () -> Cap.onKernelValues(12_001, new Precision(192)))
            .capped());
  }

  /** Gaussian kernels and their Vandermonde matrices, graded by a factor on each row and column. */
  @Property(seed = "4", tries = 12)
  void fixedPointCoversIllConditionedAndGradedSystems(@ForAll long seed) {
    Rng rng = Rng.keyed("graded " + seed);
    int n = 8 + rng.nextInt(25);
    double[] x = normal(1, n, rng)[0];
    int[] grades = IntStream.generate(() -> rng.nextInt(300) - 150).limit(n).toArray();
    KernelFunction kernel =
        (u, v) ->
            u.axis(0).minus(v.axis(0)).square().times(-1).exp().times(u.axis(1)).times(v.axis(1));
    Function<Precision, Points> points =
        p -> new Points(List.of(p.of(x), p.fill(n, 1).scalb(grades)));
    Function<Precision, Matrix> powers =
        p ->
            new Matrix(
                IntStream.range(0, n).mapToObj(m -> p.of(x).pow(m).scalb(grades)).toList(),
                p.epsilon());
    List<Function<Precision, Solution>> systems =
        List.of(
            p ->
                Symmetric.of(points.apply(p), kernel, p.epsilon())
                    .solve(points.apply(p).axis(1), 0),
            p -> powers.apply(p).solve(p.of(x)),
            p -> powers.apply(p).weightedGram(p.of(x).abs()).solve(p.of(x).scalb(grades), 0));
    Precision top = new Precision(768);
    for (Function<Precision, Solution> system : systems) {
      Reals exact = system.apply(top).values();
      Solution solution = system.apply(TOP);
      Reals error = solution.values().to(top).minus(exact).scalb(grades);
      assertTrue(
          Rows.norm(error.toDoubles())
              <= solution.uncertainty().in(e -> Rows.norm(e.scalb(grades).toDoubles())));
      assertTrue(Rows.norm(error.toDoubles()) < 1e-30 * Rows.norm(exact.scalb(grades).toDoubles()));
    }
    Symmetric matrix = Symmetric.of(points.apply(top), kernel, 0);
    Reals ones =
        matrix.times(systems.get(0).apply(top).values()).dividedBy(points.apply(top).axis(1));
    assertArrayEquals(new double[n], ones.plus(-1).toDoubles(), 1e-120);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 70})
  void aProductIsTheSameHeldOrNot(int n) {
    double[][] x = normal(2, n, Rng.keyed("product " + n));
    KernelFunction kernel = (u, v) -> u.axis(0).minus(v.axis(0)).abs().negate().exp();
    for (Precision precision : RUNGS) {
      Points points = new Points(List.of(precision.of(x[0])));
      Reals w = precision.of(x[1]);
      Symmetric matrix = Symmetric.of(points, kernel, 0);
      Reals held = matrix.times(w);
      assertArrayEquals(
          new double[n], held.minus(Symmetric.times(points, kernel, w)).toDoubles(), 0);
      Reals byRows =
          Reals.concat(IntStream.range(0, n).mapToObj(i -> matrix.row(i).dot(w)).toList());
      assertArrayEquals(new double[n], held.minus(byRows).toDoubles(), 4 * n * precision.epsilon());
    }
  }
}
