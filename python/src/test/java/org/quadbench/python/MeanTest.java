package org.quadbench.python;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Measure;

class MeanTest {
  private static Mean assertCovers(double exact, int dimension, ToDoubleFunction<double[]> f) {
    Mean mean =
        Mean.of(nodes -> nodes.at(Precision.DOUBLE).map(f).toDoubles(), Measure.uniform(dimension));
    assertEquals(exact, mean.value(), mean.margin() + 1e-13 * mean.magnitude());
    return mean;
  }

  @ParameterizedTest
  @CsvSource({"1, 1e-9", "2, 1e-7", "4, 1e-4", "8, 1e-2", "40, 0.1"})
  void aSmoothFunctionHasANarrowMargin(int d, double widest) {
    double exact = Math.pow(d * Math.expm1(1.0 / d), d);
    assertTrue(assertCovers(exact, d, x -> Math.exp(Arrays.stream(x).sum() / d)).margin() < widest);
  }

  /** c is the place of a jump or kink, the width of a peak, or the power of a pole. */
  @Property(seed = "1", tries = 8)
  void aRoughFunctionIsCoveredToo(
      @ForAll @DoubleRange(min = 0.001, max = 0.999) @Scale(3) double c,
      @ForAll @IntRange(min = 1, max = 5) int d) {
    assertCovers(c, d, x -> Math.abs(x[0] - 0.5) < c / 2 ? 1 : 0);
    assertCovers(Math.pow(c, d), d, x -> Arrays.stream(x).allMatch(t -> t < c) ? 1 : 0);
    assertCovers(c * c - c + 0.5, d, x -> Math.abs(x[d - 1] - c));
    assertCovers(
        1 + 2 * c * Math.atan(0.5 / c), d, x -> 1 + 1 / (1 + Math.pow((x[0] - 0.5) / c, 2)));
    assertCovers(1 / (1 - c), d, x -> Math.pow(x[0], -c));
  }
}
