package org.quadbench.acceptance.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.Combinations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.acceptance.Named;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;
import org.quadbench.vocabulary.KnownLaws;

/** Every method on nine rows, against sums over all the sets of three that it can choose. */
class DataMethodsTest {
  /** The rows of the file: one is there twice, and the last column is constant. */
  private static final double[][] ROWS = {
    {0, 0, 7},
    {1, 0.5, 7},
    {2, 2, 7},
    {0.5, 3, 7},
    {1, 0.5, 7},
    {-1, 1, 7},
    {3, 0, 7},
    {1.5, 1, 7},
    {0.25, 1.5, 7}
  };

  private static final String MEASURE = "data: {path: src/test/resources/data/nine.csv}";
  private static final int M = ROWS.length;
  private static final int[] ALL = IntStream.range(0, M).toArray();
  private static final Kernel KERNEL = Named.kernel("gaussian: {lengthscale: 2}", MEASURE);
  private static final RealMatrix K = gram();
  private static final RealVector MU = K.operate(new ArrayRealVector(M, 1.0 / M));
  private static final double NORM = MU.getL1Norm() / M;
  private static final EigenDecomposition EIGEN = new EigenDecomposition(K);

  private static RealMatrix gram() {
    RealMatrix k = MatrixUtils.createRealMatrix(M, M);
    for (int i = 0; i < M * M; i++) {
      double r = new ArrayRealVector(ROWS[i / M]).getDistance(new ArrayRealVector(ROWS[i % M]));
      k.setEntry(i / M, i % M, Math.exp(-r * r / 8));
    }
    return k;
  }

  private static RealVector mu(int[] s) {
    return new ArrayRealVector(Arrays.stream(s).mapToDouble(MU::getEntry).toArray());
  }

  private static double wce2(int[] s, RealVector w) {
    return NORM - 2 * w.dotProduct(mu(s)) + w.dotProduct(K.getSubMatrix(s, s).operate(w));
  }

  private static double okq(int[] s) {
    return wce2(s, new LUDecomposition(K.getSubMatrix(s, s)).getSolver().solve(mu(s)));
  }

  /** The first three eigenvectors at the rows s, a row for each. */
  private static RealMatrix phi(int[] s) {
    return EIGEN.getVT().getSubMatrix(new int[] {0, 1, 2}, s);
  }

  private static double ez(int[] s) {
    RealVector means = phi(ALL).operate(new ArrayRealVector(M, 1.0 / M));
    return wce2(s, new LUDecomposition(phi(s)).getSolver().solve(means));
  }

  private static double det(RealMatrix matrix) {
    return new LUDecomposition(matrix).getDeterminant();
  }

  private static double mean(ToDoubleFunction<int[]> odds, ToDoubleFunction<int[]> value) {
    double sum = 0;
    double total = 0;
    for (int[] s : new Combinations(M, 3)) {
      double weight = odds.applyAsDouble(s);
      sum += weight == 0 ? 0 : weight * value.applyAsDouble(s);
      total += weight;
    }
    return sum / total;
  }

  private static double overPivots(RealMatrix residual, int... pivots) {
    if (pivots.length == 3) {
      return okq(pivots);
    }
    double mean = 0;
    for (int i = 0; i < M; i++) {
      double d = residual.getEntry(i, i);
      if (d > 1e-12) {
        RealVector c = residual.getColumnVector(i);
        int[] more = IntStream.concat(Arrays.stream(pivots), IntStream.of(i)).toArray();
        mean += d * overPivots(residual.subtract(c.outerProduct(c.mapDivide(d))), more);
      }
    }
    return mean / residual.getTrace();
  }

  private static Nodes nodes(int... s) {
    return Nodes.of(Arrays.stream(s).mapToObj(i -> ROWS[i]).toArray(double[][]::new));
  }

  private static int[] rows(Nodes nodes) {
    return IntStream.range(0, nodes.size())
        .map(
            i ->
                Arrays.stream(ALL)
                    .filter(j -> Arrays.equals(ROWS[j], nodes.point(i)))
                    .findFirst()
                    .orElseThrow())
        .toArray();
  }

  private static double expected(String estimator, Law law) {
    return Theorems.of(Named.estimator(estimator, KERNEL))
        .expectedWce2(law, Target.ONE, 3)
        .orElseThrow();
  }

  /** Within four standard errors, which are under 3% of the mean. */
  private static void assertMean(double exact, String sampler, ToDoubleFunction<Nodes> value) {
    var sample = Scores.sample(KERNEL, sampler, 3, 4000, value);
    double error = sample.getStandardDeviation() / Math.sqrt(4000);
    assertTrue(error < 0.03 * exact, sampler + " has the standard error " + error);
    assertEquals(exact, sample.getMean(), 4 * error, sampler);
  }

  @Test
  void errorsAreThoseOfTheFormulas() {
    int[] s = {0, 1, 3};
    assertEquals(okq(s), Scores.wce2(KERNEL, "okq", nodes(s)), 1e-13);
    assertEquals(ez(s), Scores.wce2(KERNEL, "ez", nodes(s)), 1e-12);
    assertEquals(okq(s), Scores.wce2(KERNEL, "kbiq: {rank: 8}", nodes(s)), 1e-12);
    assertEquals(
        wce2(s, new ArrayRealVector(3, 1.0 / 3)), Scores.wce2(KERNEL, "uniform", nodes(s)), 1e-13);
    assertEquals(okq(s), Scores.wce2(KERNEL, "okq", nodes(0, 1, 4, 3)), 1e-13);
  }

  @Test
  void independentRowsHaveTheirExactMean() {
    assertEquals((1 - NORM) / 3, expected("uniform", KnownLaws.INDEPENDENT), 1e-14);
    assertMean((1 - NORM) / 3, "iid", x -> wce2(rows(x), new ArrayRealVector(3, 1.0 / 3)));
  }

  @Test
  void theDppHasItsLawAndItsExactMean() {
    ToDoubleFunction<int[]> odds = s -> det(phi(s)) * det(phi(s));
    assertEquals(mean(odds, DataMethodsTest::ez), expected("ez", KnownLaws.PROJECTION_DPP), 1e-12);
    assertMean(mean(odds, DataMethodsTest::okq), "dpp", x -> okq(rows(x)));
  }

  @Test
  void volumeSamplingHasItsLawAndItsExactMean() {
    double exact = mean(s -> det(K.getSubMatrix(s, s)), DataMethodsTest::okq);
    assertEquals(exact, expected("okq", KnownLaws.VOLUME), 1e-11);
    assertMean(exact, "cvs", x -> okq(rows(x)));
  }

  @Test
  void pastItsRankVolumeSamplingRunsTheChainAndClaimsNoMean() {
    Kernel cut = Named.kernel("gaussian: {lengthscale: 2}", MEASURE.replace("}", ", rank: 7}"));
    double exact = mean(s -> det(K.getSubMatrix(s, s)), DataMethodsTest::okq);
    var sample = Scores.sample(cut, "cvs: {sweeps: 3}", 3, 1500, x -> okq(rows(x)));
    assertEquals(exact, sample.getMean(), 4 * sample.getStandardDeviation() / Math.sqrt(1500));
    assertTrue(
        Theorems.of(Named.estimator("okq", cut))
            .expectedWce2(KnownLaws.VOLUME, Target.ONE, 3)
            .isEmpty());
  }

  @Test
  void randomPivotsHaveTheirLaw() {
    assertMean(overPivots(K), "rpcholesky", x -> okq(rows(x)));
  }

  /** The density is M times the ridge leverage score, over the sum of the scores. */
  @Test
  void leverageDrawsByTheRidgeLeverageScores() {
    RealMatrix ridge = MatrixUtils.createRealIdentityMatrix(M).scalarMultiply(0.01 * M);
    RealMatrix scores = K.multiply(MatrixUtils.inverse(K.add(ridge)));
    Nodes nodes = Named.sampler("leverage: {lambda: 0.01}", KERNEL).draw(4000, Rng.keyed(""));
    int[] rows = rows(nodes);
    double[] density = nodes.density().orElseThrow();
    for (int i = 0; i < 20; i++) {
      assertEquals(M * scores.getEntry(rows[i], rows[i]) / scores.getTrace(), density[i], 1e-10);
    }
    double share = 2 * scores.getEntry(1, 1) / scores.getTrace();
    assertEquals(share, Arrays.stream(rows).filter(row -> row == 1).count() / 4000.0, 0.025);
  }

  @Test
  void herdingAndGreedyAddTheBestRow() {
    for (String sampler : List.of("herding", "greedy")) {
      int[] chosen = rows(Named.sampler(sampler, KERNEL).draw(4, Rng.keyed("")));
      ToDoubleFunction<int[]> error =
          s -> sampler.equals("herding") ? wce2(s, new ArrayRealVector(4, 0.25)) : okq(s);
      for (int row : ALL) {
        int[] rival = {chosen[0], chosen[1], chosen[2], row};
        assertTrue(
            det(K.getSubMatrix(rival, rival)) == 0
                || error.applyAsDouble(rival) > error.applyAsDouble(chosen) - 1e-13);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"dpp", "cvs", "rpcholesky", "greedy"})
  void distinctNodesTakeEveryDistinctRowAndNoMore(String sampler) {
    int[] rows = rows(Named.sampler(sampler, KERNEL).draw(8, Rng.keyed("")));
    assertEquals(8, Arrays.stream(rows).distinct().count());
    assertThrows(NotApplicable.class, () -> Named.sampler(sampler, KERNEL).check(9));
  }

  /** With ℓ = 10⁵ the residual after the plane is 1e-20, and the error is far below doubles. */
  @Test
  void aWideKernelClimbsTheLadder() {
    Kernel wide = Named.kernel("gaussian: {lengthscale: 1e5}", MEASURE);
    Nodes nodes = Named.sampler("rpcholesky", wide).draw(6, Rng.keyed(""));
    assertEquals(6, Arrays.stream(rows(nodes)).distinct().count());
    Outcome precise =
        new Trials(nodes, 0)
            .evaluate(
                wide,
                Named.estimator("okq", wide),
                Target.ONE,
                Named.metric("wce2", wide),
                new Precision(768));
    assertEquals(Status.OK, precise.status());
    assertTrue(precise.value() > 0 && precise.value() < 1e-25);
    assertEquals(1, Scores.wce2(wide, "okq", nodes) / precise.value(), 1e-6);
  }

  @Test
  void whatTheDataCannotGiveIsSkipped() {
    assertThrows(NotApplicable.class, () -> Named.sampler("sobol", KERNEL));
    assertThrows(NotApplicable.class, () -> Named.metric("wce2", KERNEL).check(Named.target("e2")));
    assertThrows(NotApplicable.class, () -> Named.kernel("periodic-sobolev: {order: 1}", MEASURE));
    assertThrows(
        NotApplicable.class, () -> Named.kernel("matern: {lengthscale: median}", "uniform"));
  }
}
