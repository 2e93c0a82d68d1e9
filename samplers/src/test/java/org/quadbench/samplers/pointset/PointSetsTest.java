package org.quadbench.samplers.pointset;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.math.IntMath;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.lattice.Lattice;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;

class PointSetsTest {
  private static final Measure SQUARE = Measure.uniform(2);

  private static Nodes draw(Sampler sampler, int n) {
    return sampler.draw(n, Rng.keyed("points"));
  }

  static List<Sampler> randomSets() {
    return List.of(
        new Independent(SQUARE),
        new Halton(SQUARE, true, 0),
        new Sobol(SQUARE, Sobol.Scramble.LINEAR, 0, 1),
        new Sobol(SQUARE, Sobol.Scramble.NESTED, 5, 2),
        new Latin(SQUARE),
        Catalogue.of(List.of(Lattice.DEFINITION))
            .choice(Kind.SAMPLER, "lattice: {shift: true, tent: true}")
            .make()
            .on(Kernel.on(SQUARE)));
  }

  @Test
  void haltonIsTheTextbookSequenceFromIndexOne() {
    Nodes nodes = draw(new Halton(Measure.uniform(100), false, 0), 49);
    assertArrayEquals(new double[] {1.0 / 2, 1.0 / 3}, Arrays.copyOf(nodes.point(0), 2));
    assertArrayEquals(new double[] {1.0 / 4, 2.0 / 3}, Arrays.copyOf(nodes.point(1), 2));
    assertEquals(1.0 / 343, nodes.point(48)[3]);
    assertEquals(49.0 / 541, nodes.point(48)[99]);
  }

  @Test
  void sobolIsTheSequenceOfCommonsMathFromTheOrigin() {
    Nodes nodes = draw(new Sobol(Measure.uniform(100), Sobol.Scramble.NONE, 0, 1), 1025);
    SobolSequenceGenerator sequence = new SobolSequenceGenerator(100);
    for (int i = 0; i < nodes.size(); i++) {
      assertArrayEquals(sequence.nextVector(), nodes.point(i));
    }
  }

  @ParameterizedTest
  @MethodSource("randomSets")
  void randomSetsDifferBetweenRepetitionsAndRepeatForOneSeed(Sampler sampler) {
    assertTrue(sampler.random());
    assertArrayEquals(draw(sampler, 9).point(8), draw(sampler, 9).point(8));
    assertNotEquals(draw(sampler, 9).point(8)[1], sampler.draw(9, Rng.keyed("other")).point(8)[1]);
  }

  @ParameterizedTest
  @MethodSource("randomSets")
  void everyPointOfARandomSetIsUniform(Sampler sampler) {
    Rng rng = Rng.keyed("uniform");
    long[][] counts = new long[3][13 * 13];
    for (int repetition = 0; repetition < 5000; repetition++) {
      Nodes nodes = sampler.draw(3, rng);
      for (int i = 0; i < 3; i++) {
        counts[i][13 * (int) (13 * nodes.point(i)[0]) + (int) (13 * nodes.point(i)[1])]++;
      }
    }
    double[] even = new double[13 * 13];
    Arrays.fill(even, 1);
    for (long[] count : counts) {
      assertTrue(new ChiSquareTest().chiSquareTest(even, count) > 1e-4);
    }
  }

  @Property(seed = "1", tries = 30)
  void scramblesKeepOnePointInEachElementaryBox(
      @ForAll @IntRange(max = 5) int a, @ForAll @IntRange(max = 3) int b, @ForAll long seed) {
    Rng rng = Rng.keyed(Long.toString(seed));
    assertOneInEachBox(new Sobol(SQUARE, Sobol.Scramble.LINEAR, 0, 1), 1 << a, 1 << b, rng);
    assertOneInEachBox(new Sobol(SQUARE, Sobol.Scramble.NESTED, 0, 1), 1 << a, 1 << b, rng);
    assertOneInEachBox(new Latin(SQUARE), 1, 1 + 7 * a + b, rng);
    assertOneInEachBox(new Halton(SQUARE, true, 0), 1 << a, IntMath.pow(3, b), rng);
  }

  private static void assertOneInEachBox(Sampler sampler, int across, int down, Rng rng) {
    Nodes nodes = sampler.draw(across * down, rng);
    assertEquals(
        nodes.size(),
        IntStream.range(0, nodes.size())
            .mapToObj(nodes::point)
            .map(x -> down * (int) (x[0] * across) + (int) (x[1] * down))
            .distinct()
            .count());
  }

  @Test
  void theLinearScrambleIsMoreThanADigitalShift() {
    Rng rng = Rng.keyed("linear");
    Sobol sobol = new Sobol(Measure.uniform(1), Sobol.Scramble.LINEAR, 0, 1);
    // Under a shift alone the first two points are exactly 1/2 apart.
    long apart =
        Stream.generate(() -> sobol.draw(2, rng))
            .limit(20)
            .filter(x -> Math.abs(Math.abs(x.point(0)[0] - x.point(1)[0]) - 0.5) > 1e-6)
            .count();
    assertEquals(20, apart);
  }

  @Test
  void theGridHasMidpointsAndOnlyWholePowers() {
    Grid grid = new Grid(Measure.uniform(3));
    assertArrayEquals(new double[] {0.1, 0.3, 0.9}, draw(grid, 125).point(9));
    grid.check(1);
    grid.check(46 * 46 * 46);
    assertThrows(NotApplicable.class, () -> grid.check(124));
    assertThrows(NotApplicable.class, () -> new Grid(Measure.uniform(100)).check(2));
  }

  @Property(seed = "1", tries = 20)
  void skipLeavesOutTheFirstPoints(@ForAll @IntRange(max = 1_000_000_000) int skip) {
    SobolSequenceGenerator sequence = new SobolSequenceGenerator(2);
    Nodes sobol = draw(new Sobol(SQUARE, Sobol.Scramble.NONE, skip, 1), 5);
    Nodes halton = draw(new Halton(SQUARE, false, skip), 5);
    for (int i = 0; i < 5; i++) {
      assertArrayEquals(sequence.skipTo(skip + i), sobol.point(i));
      String reversed = new StringBuilder(Integer.toString(skip + i + 1, 3)).reverse().toString();
      assertEquals(
          Long.parseLong(reversed, 3) / Math.pow(3, reversed.length()), halton.point(i)[1], 1e-16);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 5, 8})
  void interlacingWeavesTheDigitsOfItsAxes(int alpha) {
    Sobol sampler = new Sobol(SQUARE, Sobol.Scramble.NONE, 0, alpha);
    int digits = 52 / alpha;
    int skip = (1 << digits) - 8;
    Nodes woven = draw(new Sobol(SQUARE, Sobol.Scramble.NONE, skip, alpha), 8);
    SobolSequenceGenerator sequence = new SobolSequenceGenerator(2 * alpha);
    for (int i = 0; i < woven.size(); i++) {
      double[] plain = sequence.skipTo(skip + i);
      double x = 0;
      for (int a = 1; a <= digits; a++) {
        for (int r = 1; r <= alpha; r++) {
          x +=
              Math.scalb(
                  Math.floor(Math.scalb(plain[alpha + r - 1], a)) % 2, -((a - 1) * alpha + r));
        }
      }
      assertEquals(x, woven.point(i)[1]);
    }
    sampler.check(1 << digits);
    assertThrows(NotApplicable.class, () -> sampler.check((1 << digits) + 1));
    assertThrows(
        NotApplicable.class, () -> new Sobol(Measure.uniform(501), Sobol.Scramble.NONE, 0, alpha));
  }

  /** Under Owen's scramble each point is uniform in its cell, whatever the others are. */
  @Test
  void theNestedScrambleHasTheVarianceOfStratifiedSampling() {
    Rng rng = Rng.keyed("nested");
    Sobol sobol = new Sobol(Measure.uniform(1), Sobol.Scramble.NESTED, 0, 1);
    int n = 256;
    double[] scores =
        DoubleStream.generate(
                () ->
                    (sobol.draw(n, rng).at(Precision.DOUBLE).axis(0).sum().at(0) - n / 2.0)
                        * Math.sqrt(12.0 * n))
            .limit(3000)
            .toArray();
    assertEquals(1, Arrays.stream(scores).map(z -> z * z).average().orElseThrow(), 0.1);
    // The linear scramble has the same variance, from rare large errors.
    assertEquals(3, Arrays.stream(scores).map(z -> z * z * z * z).average().orElseThrow(), 0.7);
  }

  @Test
  void aSparseGridHasTheSizesOfItsLevels() {
    assertEquals(List.of(1, 5, 13, 29, 65, 145), Smolyak.sizes(2, 200));
    assertEquals(List.of(1, 21, 221, 1581), Smolyak.sizes(10, 2000));
    assertEquals(List.of(1, 2001, 2_002_001), Smolyak.sizes(1000, Limits.SIZE));
    assertEquals(24, Smolyak.sizes(1, Limits.SIZE).size());
    assertThrows(NotApplicable.class, () -> new SparseGrid(SQUARE).check(12));
  }

  @Property(seed = "1", tries = 15)
  void aSparseGridIsExactToTheTotalDegreeTwiceItsLevelPlusOne(
      @ForAll @IntRange(min = 1, max = 5) int d,
      @ForAll @IntRange(max = 4) int level,
      @ForAll long seed) {
    Precision precision = Precision.DOUBLE_DOUBLE;
    Nodes rule = draw(new SparseGrid(Measure.uniform(d)), Smolyak.sizes(d, 10_000).get(level));
    Points x = rule.at(precision);
    Reals terms = rule.weights(precision).orElseThrow();
    Rng rng = Rng.keyed(Long.toString(seed));
    int[] powers = new int[d];
    for (int degree = 0; degree <= 2 * level; degree++) {
      int axis = rng.nextInt(d);
      // The factors make the integral 1.
      terms =
          terms
              .times(x.axis(axis))
              .times(precision.real(powers[axis] + 2).dividedBy(++powers[axis]));
      assertEquals(0, terms.sum().plus(-1).at(0), 1e-27);
    }
  }
}
