package org.quadbench.samplers.pointset;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.math.IntMath;
import java.util.Arrays;
import java.util.List;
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
import org.quadbench.numerics.Rng;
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
        new Halton(SQUARE, true),
        new Sobol(SQUARE, true),
        new Lattice(SQUARE, true));
  }

  @Test
  void haltonIsTheTextbookSequenceFromIndexOne() {
    Nodes nodes = draw(new Halton(Measure.uniform(100), false), 49);
    assertArrayEquals(new double[] {1.0 / 2, 1.0 / 3}, Arrays.copyOf(nodes.point(0), 2));
    assertArrayEquals(new double[] {1.0 / 4, 2.0 / 3}, Arrays.copyOf(nodes.point(1), 2));
    assertEquals(1.0 / 343, nodes.point(48)[3]);
    assertEquals(49.0 / 541, nodes.point(48)[99]);
  }

  @Test
  void sobolIsTheSequenceOfCommonsMathFromTheOrigin() {
    Nodes nodes = draw(new Sobol(Measure.uniform(100), false), 1025);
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
    assertOneInEachBox(new Sobol(SQUARE, true), 1 << a, 1 << b, rng);
    assertOneInEachBox(new Halton(SQUARE, true), 1 << a, IntMath.pow(3, b), rng);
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
    Sobol sobol = new Sobol(Measure.uniform(1), true);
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

  /** From 1021 on the sizes take the Fourier transforms: a prime, a power of two, a product. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 12, 55, 64, 1021, 2048, 3 * 5 * 131, 2 * 601})
  void eachComponentOfALatticeIsTheLeastThatMinimisesTheError(int n) {
    int[] z = LatticeSearch.generator(n, 4);
    double[] products = new double[n];
    Arrays.fill(products, 1);
    for (int component : z) {
      int best = 0;
      double least = Double.POSITIVE_INFINITY;
      for (int candidate = 1; candidate <= n; candidate++) {
        double sum = 0;
        for (int i = 0; i < n && IntMath.gcd(candidate, n) == 1; i++) {
          sum += products[i] * sobolev(i * candidate % n, n);
        }
        if (sum != 0 && sum < least * (1 - 1e-12)) {
          least = sum;
          best = candidate;
        }
      }
      assertEquals(best, component);
      Arrays.setAll(products, i -> products[i] * sobolev(i * component % n, n));
    }
  }

  @Test
  void theBestLatticeOfAFibonacciSizeIsFibonaccis() {
    assertArrayEquals(new int[] {1, 17_711}, LatticeSearch.generator(46_368, 2));
    assertArrayEquals(
        new double[] {2.0 / 55, 42.0 / 55}, draw(new Lattice(SQUARE, false), 55).point(2));
  }

  private static double sobolev(int i, int n) {
    double t = (double) i / n;
    return 1 + 2 * Math.PI * Math.PI * (t * t - t + 1.0 / 6);
  }
}
