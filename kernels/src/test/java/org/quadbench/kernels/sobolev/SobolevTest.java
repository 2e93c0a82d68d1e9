package org.quadbench.kernels.sobolev;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.kernels.Numerical.assertRelative;
import static org.quadbench.numerics.Precision.DOUBLE;
import static org.quadbench.numerics.Precision.DOUBLE_DOUBLE;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.kernels.Kernels;
import org.quadbench.kernels.Numerical;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.EqualWeightMeans;
import org.quadbench.vocabulary.KnownLaws;
import org.quadbench.vocabulary.MatrixModel;

class SobolevTest {
  private static final Precision TOP = new Precision(256);

  private static Reals dense(Kernel kernel, Points x, Reals w) {
    return Reals.concat(
        IntStream.range(0, x.size())
            .mapToObj(i -> x.repeated(i, x.size()))
            .map(same -> kernel.require(Capability.VALUES).at(same, x).dot(w))
            .toList());
  }

  /** wce2 of equal weights for g = 1, where μ = 1. */
  private static double equalWeights(Kernel kernel, Points x) {
    Reals w = x.precision().fill(x.size(), x.precision().real(1).dividedBy(x.size()));
    Reals product = dense(kernel, x, w);
    return product.dot(w).plus(-1).at(0);
  }

  @Property(seed = "1", tries = 60)
  void theFastGramProductIsTheDenseOne(
      @ForAll @IntRange(min = 1, max = 20) int order,
      @ForAll @IntRange(min = 1, max = 20) int n,
      @ForAll long seed) {
    Kernel kernel = Kernels.of("periodic-sobolev weight=0.9 order=" + order);
    Rng rng = Rng.keyed("gram" + seed);
    // Nodes at and near both ends, where the moments are largest, and repeated ones.
    double[] x =
        DoubleStream.generate(
                () ->
                    Math.abs(
                        rng.nextInt(2)
                            - rng.uniform()
                                * StrictMath.pow(1e-3, rng.nextInt(3))
                                * Math.min(1, rng.nextInt(6))))
            .limit(n)
            .sorted()
            .toArray();
    double[] w = DoubleStream.generate(rng::normal).limit(n).toArray();
    Reals exact = dense(kernel, Kernels.line(TOP, x), TOP.of(w));
    Real scale =
        kernel
            .require(Capability.EMBEDDING)
            .trace(TOP)
            .orElseThrow()
            .times(TOP.of(w).abs().sum().get(0));
    for (Precision rung : List.of(DOUBLE, DOUBLE_DOUBLE, new Precision(192))) {
      Reals fast = new RunningMoments(new Sobolev(order, 0.9)).times(rung.of(x), rung.of(w));
      for (int i = 0; i < n; i++) {
        assertEquals(0, Numerical.error(fast.get(i), exact.get(i), scale, rung), 3);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 512, 1.1295e-16, 5e-5", "1, 4, 0.205617, 3e-6"})
  void midpointsHaveTheKnownErrors(int order, int n, double wce2, double digits) {
    Kernel kernel = Kernels.of("periodic-sobolev order=" + order);
    double[] x = IntStream.range(0, n).mapToDouble(i -> (i + 0.5) / n).toArray();
    assertRelative(wce2, equalWeights(kernel, Kernels.line(DOUBLE_DOUBLE, x)), digits);
    assertRelative(
        wce2,
        kernel.require(Capabilities.EQUAL_WEIGHT_MEANS).wce2(KnownLaws.MIDPOINTS, n).orElseThrow(),
        digits);
  }

  @Test
  void midpointsOfASquareHaveTheirClosedForm() {
    Kernel kernel = Kernels.of("periodic-sobolev order=1/2 weight=0.5/0.9");
    double[][] x = new double[25][];
    Arrays.setAll(x, i -> new double[] {(i % 5 + 0.5) / 5, (i - i % 5 + 2.5) / 25});
    EqualWeightMeans means = kernel.require(Capabilities.EQUAL_WEIGHT_MEANS);
    assertRelative(
        equalWeights(kernel, Points.of(DOUBLE, x)),
        means.wce2(KnownLaws.MIDPOINTS, 25).orElseThrow(),
        1e-12);
    assertTrue(means.wce2(KnownLaws.MIDPOINTS, 24).isEmpty());
    assertTrue(means.wce2(KnownLaws.PROJECTION_DPP, 25).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 6})
  void equalWeightsOnTheDppHaveTheirMeanAtOddAndEvenSizes(int n) {
    Kernel kernel = Kernels.of("periodic-sobolev order=1 weight=0.5");
    Rng rng = Rng.keyed("means");
    MatrixModel model = kernel.require(Capabilities.MATRIX_MODEL);
    Numerical.assertMean(
        kernel
            .require(Capabilities.EQUAL_WEIGHT_MEANS)
            .wce2(KnownLaws.PROJECTION_DPP, n)
            .orElseThrow(),
        DoubleStream.generate(() -> equalWeights(kernel, model.draw(n, rng).at(DOUBLE)))
            .limit(3000)
            .toArray());
  }

  @Property(seed = "1", tries = 20)
  void shiftingAllNodesLeavesTheErrorUnchanged(
      @ForAll @DoubleRange(min = 0, max = 1) double shift) {
    Kernel kernel = Kernels.of("periodic-sobolev order=2/3");
    double[][] x = Kernels.draws(kernel, 12, "shift");
    double[][] shifted =
        Stream.of(x)
            .map(p -> Arrays.stream(p).map(t -> (t + shift) % 1).toArray())
            .toArray(double[][]::new);
    assertRelative(
        equalWeights(kernel, Points.of(DOUBLE, x)),
        equalWeights(kernel, Points.of(DOUBLE, shifted)),
        1e-12);
  }
}
