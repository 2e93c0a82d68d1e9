package org.quadbench.acceptance.accuracy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Scored;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.trial.Outcome;

/** The automatic result against a high rung, and what happens where no rung helps. */
class LadderTest {
  private static final List<String> KERNELS =
      List.of(
          "periodic-sobolev: {order: 1}",
          "periodic-sobolev: {order: 3}",
          "periodic-sobolev: {order: 10, weight: 0.01}",
          "periodic-sobolev: {order: 2, dimension: 2}",
          "gaussian: {lengthscale: 0.5}",
          "gaussian: {lengthscale: 0.03}",
          "gaussian: {lengthscale: 20, std: 0.5}",
          "gaussian: {lengthscale: 1, dimension: 3}");

  /** Independent or evenly spread nodes, some moved next to others and some far out. */
  private static Scored awkward(Rng rng) {
    Kernel kernel = Named.kernel(KERNELS.get(rng.nextInt(KERNELS.size())));
    int n = 1 + rng.nextInt(16);
    Nodes drawn = Named.sampler(rng.nextInt(2) == 0 ? "iid" : "dpp", kernel).draw(n, rng);
    double[][] x = IntStream.range(0, n).mapToObj(drawn::point).toArray(double[][]::new);
    for (int moved = rng.nextInt(4); moved > 0; moved--) {
      double[] near = x[rng.nextInt(n)].clone();
      boolean far = !kernel.measure().bounded() && rng.nextInt(2) == 0;
      near[0] *= far ? 40 * rng.uniform() : 1 - StrictMath.pow(10, -1 - 14 * rng.uniform());
      x[rng.nextInt(n)] = near;
    }
    return new Scored(kernel, Nodes.of(x));
  }

  private static Kernel inDoubles(Kernel precise) {
    KernelValues values = precise.require(Capability.VALUES);
    Embedding embedding = precise.require(Capability.EMBEDDING);
    Function<double[], Points> point = x -> Points.of(Precision.DOUBLE, x);
    return Kernel.on(precise.measure())
        .with(
            Capability.VALUES,
            KernelValues.ofDoubles((x, y) -> values.at(point.apply(x), point.apply(y)).at(0)))
        .with(
            Capability.EMBEDDING,
            Embedding.ofDoubles(
                x -> embedding.at(point.apply(x)).at(0),
                embedding.squaredNorm(Precision.DOUBLE).doubleValue()));
  }

  @Property(seed = "5", tries = 40)
  void theAutomaticResultMatchesAHighRung(@ForAll @IntRange(max = 1 << 30) int seed) {
    Rng rng = Rng.keyed("ladder " + seed);
    Scored set = awkward(rng);
    Kernel kernel = set.kernel();
    String target =
        List.of("one", "e1", "e3", "e12", "{coefficients: [1, -2, 0, 0.5]}").get(rng.nextInt(5));
    int established = 0;
    for (String estimator :
        List.of(
            "ez", "kbiq", "okq", "uniform", "bh", "nonnegative", "kbiq: {gamma: one, rank: N+2}")) {
      for (String metric : List.of("wce2", "weight-norm")) {
        Outcome automatic = set.outcome(estimator, target, metric);
        Outcome high =
            set.trials()
                .evaluate(
                    kernel,
                    Named.estimator(estimator, kernel),
                    Named.target(target),
                    Named.metric(metric, kernel),
                    new Precision(768));
        assertEquals(high.status(), automatic.status(), estimator + " " + metric);
        if (high.status() == Status.OK) {
          established++;
          assertEquals(
              high.value(), automatic.value(), 1e-6 * high.value(), estimator + " " + metric);
        }
      }
    }
    assertEquals(Status.OK, set.outcome("okq", target, "wce2").status());
    // Of the 14 values, ez's may fail on a repeated node, and weight norms may underflow.
    assertTrue(established >= 6, established + " values are established");
  }

  @ParameterizedTest
  @CsvSource({"okq, 50", "uniform, 140", "nonnegative, 50"})
  void aKernelInDoublesIsRightOrUnresolvedAndOftenRight(String estimator, int fewest) {
    int established = 0;
    for (int seed = 0; seed < 150; seed++) {
      Scored set = awkward(Rng.keyed("doubles " + seed));
      Outcome outcome =
          new Scored(inDoubles(set.kernel()), set.nodes()).outcome(estimator, "one", "wce2");
      if (outcome.status() != Status.UNRESOLVED) {
        assertEquals(1, outcome.value() / set.wce2(estimator, "one"), 1e-6, "seed " + seed);
        established++;
      }
    }
    assertTrue(established >= fewest, established + " of 150 are established");
  }

  @ParameterizedTest
  @CsvSource({"dpp, 10, OK", "dpp, 80, UNRESOLVED", "iid, 30, UNRESOLVED"})
  void aKernelInDoublesResolvesWhatDoublesCan(String sampler, int n, Status status) {
    Scored set = Scored.draw("gaussian: {lengthscale: 0.5}", sampler, n);
    assertEquals(
        status,
        new Scored(inDoubles(set.kernel()), set.nodes()).outcome("okq", "one", "wce2").status());
  }

  @Test
  void okqOnRepeatedNodesIsTheOptimumOverTheDistinctOnes() {
    for (Scored set :
        List.of(
            Scored.at("periodic-sobolev: {order: 1}", 0.3, 0.3),
            Scored.at("periodic-sobolev: {order: 1}", 0, 1))) {
      assertEquals(0.7668926, set.wce2("okq", "one"), 1e-7);
      Outcome ez = set.outcome("ez", "one", "wce2");
      assertEquals(Status.FAILED, ez.status());
      assertTrue(ez.cause().contains("repeated"), ez.cause());
    }
  }

  @Test
  void ezFailsWhereTheLastCosineVanishesOnTheGrid() {
    Outcome ez =
        Scored.draw("periodic-sobolev: {order: 1}", "grid", 8).outcome("ez", "one", "wce2");
    assertEquals(Status.FAILED, ez.status());
    assertTrue(ez.cause().contains("linearly dependent"), ez.cause());
  }

  /** Two nodes that merge give the value and the derivative, whatever the gap. */
  @Test
  void nodesAlmostRepeatedAreNotTakenForRepeated() {
    for (String estimator : List.of("ez", "kbiq", "okq")) {
      double limit = Scored.at("gaussian", 1, 0, 1e-9).wce2(estimator, "one");
      assertEquals(
          1, Scored.at("gaussian", 1, 0, 1e-200).wce2(estimator, "one") / limit, 1e-5, estimator);
    }
  }

  /** At x = 100 both μ_1 and φ_1 are below 1e-1000, and so are the weights: not zero. */
  @Test
  void aValueBelowTheDoublesIsNotZero() {
    Scored set = Scored.at("gaussian", 100);
    assertEquals(Status.UNRESOLVED, set.outcome("okq", "one", "weight-norm").status());
    assertEquals(Status.UNRESOLVED, set.outcome("uniform", "e1", "weight-norm").status());
    assertEquals(Math.sqrt(1.0 / 3), set.wce2("okq", "one"), 1e-15);
  }

  /** The envelope at the last node is below exp(−2⁵⁰), and ez's weight there is its reciprocal. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gaussian: {lengthscale: 1e-9, std: 1e9} | 1e9",
        "gaussian | 1e9",
        "gaussian | 1e200"
      })
  void aNodeFarOutIsNoSignOfASingularBasis(String kernel, double far) {
    for (String estimator : List.of("ez", "kbiq")) {
      assertEquals(
          Status.UNRESOLVED,
          Scored.at(kernel, 0.1, -1, far).outcome(estimator, "one", "wce2").status(),
          estimator);
    }
    assertEquals(
        Status.UNRESOLVED, Scored.at(kernel, far).outcome("uniform", "e1", "weight-norm").status());
  }

  /** sin 6πx vanishes on the exact lattice, so on the rounded one it is all rounding in doubles. */
  @Test
  void aTargetThatAlmostVanishesOnTheNodesIsNotTakenForItsRounding() {
    Scored set =
        Scored.at(
            "periodic-sobolev: {order: 4}",
            IntStream.range(0, 6).mapToDouble(i -> i / 6.0).toArray());
    for (String estimator : List.of("okq", "kbiq: {gamma: one}")) {
      double exact = set.weights(estimator, "e7", new Precision(384)).abs().sum().at(0);
      assertEquals(1, set.outcome(estimator, "e7", "weight-norm").value() / exact, 1e-6);
    }
  }

  @Test
  void orderThreeResolvesAtAThousandNodes() {
    Scored set = Scored.draw("periodic-sobolev: {order: 3}", "dpp", 1000);
    double sigma = StrictMath.pow(500, -6);
    double error = set.wce2("okq", "one");
    assertTrue(error > sigma / 10 && error < 10 * sigma && error < set.wce2("ez", "one"));
  }

  @Test
  void aValueDoesNotDependOnWhatWasAskedBefore() {
    Scored alone = Scored.draw("periodic-sobolev: {order: 3}", "dpp", 90);
    Scored crowded = new Scored(alone.kernel(), alone.nodes());
    Kernel other = Named.kernel("periodic-sobolev: {order: 8}");
    new Scored(other, alone.nodes(), crowded.trials()).wce2("kbiq", "e10");
    crowded.wce2("okq", "e10");
    crowded.wce2("nonnegative", "e20");
    assertEquals(alone.wce2("kbiq", "e10"), crowded.wce2("kbiq", "e10"));
  }
}
