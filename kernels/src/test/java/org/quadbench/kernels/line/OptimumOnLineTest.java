package org.quadbench.kernels.line;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.kernels.Kernels;
import org.quadbench.kernels.matern.Matern;
import org.quadbench.kernels.sobolev.Sobolev;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Deviation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.gram.Gram;
import org.quadbench.trial.Trials;

/**
 * The O(N) operators against the dense matrix at 1536 bits, on nodes that crowd and repeat. {@code
 * -Dline.cases=20000} makes it a study.
 */
class OptimumOnLineTest {
  private static final Precision EXACT = new Precision(1536);
  private static final List<Precision> RUNGS =
      List.of(Precision.DOUBLE, Precision.DOUBLE_DOUBLE, new Precision(192));
  private static final int CASES = Integer.getInteger("line.cases", 8);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void sobolevErrorsAreWithinAQuarterOfTheirEstimates(int order) {
    double worst = 0;
    for (int k = 0; k < CASES; k++) {
      Rng rng = Rng.keyed("sobolev " + order + " " + k);
      double weight = k % 2 == 0 ? 1 : StrictMath.pow(10, -40 * rng.uniform() * rng.uniform());
      Kernel kernel = Sobolev.product(List.of(new Sobolev(order, weight)));
      List<Target> targets =
          List.of(
              Target.ONE,
              Target.basisFunction(2 + rng.nextInt(k % 3 == 0 ? 300 : 8)),
              Target.of(List.of(rng.normal(), 0.0, rng.normal(), 0.5)));
      worst = Math.max(worst, share(kernel, crowded(rng, 0, 1), targets));
    }
    assertTrue(worst < 0.25, "the worst share of an estimate is " + worst);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 1.5, 2.5})
  void maternErrorsAreWithinAQuarterOfTheirEstimates(double smoothness) {
    double worst = 0;
    for (int k = 0; k < CASES; k++) {
      Rng rng = Rng.keyed("matern " + smoothness + " " + k);
      double lengthscale = StrictMath.pow(10, (k % 3 == 0 ? 18 : 3) * (rng.uniform() - 0.5));
      double a = k % 2 == 0 ? 0 : 10 * rng.normal();
      double b = k % 2 == 0 ? 1 : a + StrictMath.exp(2 * rng.normal());
      Measure box = new Measure(List.<Marginal>of(new Marginal.Uniform(a, b)));
      Kernel kernel =
          Matern.product(List.of(new Matern(smoothness, lengthscale)), Optional.of(box));
      worst = Math.max(worst, share(kernel, crowded(rng, a, b), List.of(Target.ONE)));
    }
    assertTrue(worst < 0.25, "the worst share of an estimate is " + worst);
  }

  /** Each node is uniform, at an end, or beside an earlier one at any distance down to none. */
  private static Nodes crowded(Rng rng, double a, double b) {
    double[] x = new double[1 + rng.nextInt(rng.nextInt(3) == 0 ? 5 : 24)];
    double crowding = rng.uniform();
    double depth = 18 * rng.uniform();
    for (int i = 0; i < x.length; i++) {
      double near =
          i == 0 || rng.nextInt(8) == 0 ? (rng.nextInt(2) == 0 ? a : b) : x[rng.nextInt(i)];
      double step = (b - a) * rng.normal() * StrictMath.pow(10, -depth * rng.uniform());
      x[i] =
          rng.uniform() < crowding
              ? Math.min(b, Math.max(a, near + step * Math.min(1, rng.nextInt(8))))
              : a + (b - a) * rng.uniform();
    }
    return Nodes.onLine(x);
  }

  /** The largest error over its estimate. The last rung has to establish values and weights. */
  private static double share(Kernel kernel, Nodes nodes, List<Target> targets) {
    Problem exact = new Trials(nodes, 0).problem(kernel, EXACT);
    Symmetric dense =
        Symmetric.of(nodes.at(EXACT), kernel.require(Capability.VALUES), EXACT.epsilon());
    double worst = 0;
    for (Target target : targets) {
      Reals mu = exact.embedding(target);
      Reals w = dense.solve(mu, 0, exact.distinct()).values();
      double least = exact.squaredNorm(target).minus(w.dot(mu)).at(0);
      for (Precision rung : RUNGS) {
        try {
          Score score = new Trials(nodes, 0).problem(kernel, rung).leastError(target).orElseThrow();
          double error = Math.abs(score.value() - least) - Math.ulp(least);
          worst = error / score.rounding() > worst ? error / score.rounding() : worst;
        } catch (Imprecise e) {
          assertTrue(!rung.arbitrary(), e.getMessage());
        }
      }
      Precision high = new Precision(768);
      Score score = new Trials(nodes, 0).problem(kernel, high).leastError(target).orElseThrow();
      assertEquals(least, score.value(), 1e-14 * least);
      assertTrue(score.rounding() < 1e-14 * least);
      Gram gram = operator(kernel, nodes, high);
      Reals found =
          gram.optimalWeights(target)
              .orElseGet(() -> gram.inverseForm(mu.to(high)).orElseThrow().product());
      assertTrue(found.to(EXACT).minus(w).abs().sum().at(0) <= 1e-30 * (1 + w.abs().sum().at(0)));
    }
    Reals v = EXACT.of(DoubleStream.generate(Rng.keyed("v")::normal).limit(nodes.size()).toArray());
    for (Precision rung : RUNGS) {
      Reals error =
          new Trials(nodes, 0)
              .problem(kernel, rung)
              .gramTimes(v.to(rung))
              .to(EXACT)
              .minus(dense.times(v));
      double size = v.abs().sum().at(0) * exact.gramDiagonal().at(0);
      assertArrayEquals(
          new double[nodes.size()],
          error.toDoubles(),
          64 * (nodes.size() + 4) * rung.epsilon() * size);
      Deviation scored =
          new Trials(nodes, 0).problem(kernel, rung).deviation(Target.ONE, v.to(rung));
      Reals wce2 =
          exact
              .squaredNorm(Target.ONE)
              .plus(v.dot(dense.times(v).minus(exact.embedding(Target.ONE).times(2))));
      worst =
          Math.max(
              worst, Math.abs(scored.square().to(EXACT).minus(wce2).at(0)) / scored.rounding());
    }
    return worst;
  }

  private static Gram operator(Kernel kernel, Nodes nodes, Precision precision) {
    return kernel.grams().stream()
        .flatMap(offer -> offer.on(nodes, precision).stream())
        .findFirst()
        .orElseThrow();
  }

  /** Far beyond the dense matrix, doubles agree with double-doubles and with a product. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev order=1",
        "periodic-sobolev order=2",
        "periodic-sobolev order=3",
        "periodic-sobolev order=4",
        "matern smoothness=0.5",
        "matern smoothness=1.5 lengthscale=0.001",
        "matern smoothness=2.5"
      })
  void doublesSufficeOnThousandsOfIndependentNodes(String name) {
    Kernel kernel = Kernels.of(name);
    Nodes nodes = Nodes.of(Kernels.draws(kernel, 1500, name));
    Score score = operator(kernel, nodes, Precision.DOUBLE).leastError(Target.ONE).orElseThrow();
    assertTrue(score.rounding() < 1e-7 * score.value());
    Precision wide = new Precision(192);
    Reals w =
        operator(kernel, nodes, Precision.DOUBLE_DOUBLE).optimalWeights(Target.ONE).orElseThrow();
    Reals scored =
        new Trials(nodes, 0).problem(kernel, wide).deviation(Target.ONE, w.to(wide)).square();
    assertEquals(scored.at(0), score.value(), score.rounding() / 4);
  }

  /** On N equally spaced nodes V = 2ζ(2s)/N^2s, and ζ(8) = π⁸/9450. */
  @Test
  void equallySpacedNodesHaveTheirKnownError() {
    int n = 1 << 15;
    Nodes nodes = Nodes.onLine(IntStream.range(0, n).mapToDouble(i -> (double) i / n).toArray());
    Gram gram = operator(Kernels.of("periodic-sobolev order=4"), nodes, Precision.DOUBLE);
    double known = 2 * StrictMath.pow(Math.PI / n, 8) / 9450;
    assertEquals(known, gram.leastError(Target.ONE).orElseThrow().value(), 1e-10 * known);
  }

  @Test
  void whatWouldNotFitIsPastTheCap() {
    LineWork work = new LineWork(30, 100);
    work.require(1 << 24, Precision.DOUBLE_DOUBLE);
    assertTrue(assertThrows(Imprecise.class, () -> work.require(1 << 24, EXACT)).capped());
  }

  @Property(seed = "1", tries = 100)
  void theSortIsStable(@ForAll @IntRange(min = 1, max = 300) int n, @ForAll long seed) {
    Rng rng = Rng.keyed("sort " + seed);
    int scales = 1 + rng.nextInt(60);
    double[] x = new double[n];
    Arrays.setAll(x, i -> Math.scalb(Math.rint(20 * rng.normal()), -rng.nextInt(scales)));
    List<Integer> expected = new ArrayList<>(IntStream.range(0, n).boxed().toList());
    expected.sort(Comparator.comparingDouble(i -> x[i] + 0.0));
    assertEquals(expected, Arrays.stream(Order.increasing(x)).boxed().toList());
  }
}
