package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.numerics.Precision.DOUBLE;

import com.google.common.collect.Lists;
import com.google.common.collect.Ordering;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.kernels.gaussian.Gaussian;
import org.quadbench.kernels.gaussian.GaussianGrading;
import org.quadbench.kernels.jacobi.LargestDegree;
import org.quadbench.kernels.product.Enumeration;
import org.quadbench.kernels.product.Grading;
import org.quadbench.kernels.sobolev.Sobolev;
import org.quadbench.kernels.sobolev.SobolevGrading;
import org.quadbench.kernels.sobolev.Zeta;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Spectrum;
import org.quadbench.vocabulary.Capabilities;

class OrderTest {
  private static final Precision WIDE = new Precision(768);

  private static String listed(Grading<?> grading, int dimension, int count) {
    Enumeration<?> order = new Enumeration<>(grading, dimension);
    return IntStream.range(0, count)
        .mapToObj(
            rank -> digits(IntStream.range(0, dimension).mapToObj(order.get(rank)::on).toList()))
        .collect(Collectors.joining(" "));
  }

  private static String digits(List<Integer> index) {
    return index.stream().map(i -> Integer.toString(i, 36)).collect(Collectors.joining());
  }

  /** Sorts a box of multi-indices by a cost, then by their sum, then lexicographically. */
  private static String sorted(int dimension, int count, Comparator<List<Integer>> byCost) {
    List<Integer> side = IntStream.range(0, 22).boxed().toList();
    return Lists.cartesianProduct(Collections.nCopies(dimension, side)).stream()
        .sorted(
            byCost
                .thenComparingInt(index -> index.stream().mapToInt(i -> i).sum())
                .thenComparing(Ordering.<Integer>natural().lexicographical()))
        .limit(count)
        .map(OrderTest::digits)
        .collect(Collectors.joining(" "));
  }

  @Test
  void jacobiGoesByLargestDegree() {
    assertEquals("00 01 10 11 02 12 20 21 22 03", listed(new LargestDegree(), 2, 10));
  }

  @Test
  void sobolevTiesGoBySumAndThenLexicographically() {
    assertEquals(
        "00 01 10 02 11 20 12 21 22 03 30 04 13 31 40",
        listed(new SobolevGrading(Collections.nCopies(2, new Sobolev(3, 1))), 2, 15));
  }

  @Test
  void weightsTieAsTheDecimalsThatWereTyped() {
    // 0.1 × 0.1 = 0.01, though not in doubles. The costs are 1/σ.
    long[] inverse = {10, 10, 100};
    List<Sobolev> axes = List.of(new Sobolev(1, 0.1), new Sobolev(1, 0.1), new Sobolev(1, 0.01));
    Function<List<Integer>, Long> cost =
        index ->
            IntStream.range(0, 3)
                .mapToLong(
                    a ->
                        index.get(a) == 0
                            ? 1
                            : inverse[a] * ((index.get(a) + 1) / 2) * ((index.get(a) + 1) / 2))
                .reduce(1, (p, q) -> p * q);
    assertEquals(
        sorted(3, 75, Comparator.comparing(cost)), listed(new SobolevGrading(axes), 3, 75));
  }

  @ParameterizedTest
  @CsvSource({
    // The ratios of eigenvalues are q, q³ and q⁵ for the golden q; then 1/4, 1/16 and 1/64.
    "1, 4, 11, 1, 3, 5",
    "1.5, 3.75, 7.875, 1, 2, 3",
    "0.7, 0.7, 0.7, 1, 1, 1",
    // The next double above or below 4 breaks the tie.
    "1, 4.000000000000001, 1, 1000, 3001, 1000",
    "1, 3.9999999999999996, 1, 1000, 2999, 1000",
    // One step at 2h is less than two at h, by a share of h² that doubles do not show.
    "1e-9, 2e-9, 1e-9, 1000, 1999, 1000"
  })
  void gaussianAxesTieExactly(double l1, double l2, double l3, int c1, int c2, int c3) {
    List<Gaussian> axes = Stream.of(l1, l2, l3).map(l -> new Gaussian(l, 1)).toList();
    assertEquals(
        sorted(3, 150, Comparator.comparingInt(i -> c1 * i.get(0) + c2 * i.get(1) + c3 * i.get(2))),
        listed(new GaussianGrading(axes), 3, 150));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev order=1", "periodic-sobolev order=10 weight=0.5",
            "periodic-sobolev order=2 dimension=20",
        "periodic-sobolev order=3/1/2 weight=0.2/0.1/1", "gaussian lengthscale=0.5",
            "gaussian lengthscale=2/0.5/1/2"
      })
  void eigenvaluesFallAndTailsAreWhatTheyLeave(String text) {
    Kernel kernel = Kernels.of(text);
    Spectrum spectrum = kernel.require(Capability.SPECTRUM);
    Reals sigma = spectrum.first(301, WIDE);
    for (int m = 1; m < 301; m++) {
      assertTrue(sigma.at(m) <= sigma.at(m - 1));
    }
    for (int power = 1; power <= 3; power += 2) {
      Real left = spectrum.tail(0, power, WIDE);
      for (int count = 0; count < 301; count++) {
        if (count < 8 || count > 298) {
          assertEquals(
              0, Numerical.error(spectrum.tail(count, power, DOUBLE), left, left, DOUBLE), 1);
        }
        left = left.minus(sigma.get(count).pow(power));
      }
    }
    Points x = Points.of(WIDE, Kernels.draws(kernel, 1, text));
    Real diagonal = kernel.require(Capability.VALUES).at(x, x).get(0);
    assertEquals(0, Numerical.error(spectrum.tail(0, 1, WIDE), diagonal, diagonal, WIDE), 20);
  }

  @Test
  void zetaHasEulersValues() {
    Real pi = WIDE.pi();
    assertEquals(0, Numerical.error(Zeta.tail(2, 1, WIDE), pi.pow(2).dividedBy(6), pi, WIDE), 1);
    assertEquals(
        0, Numerical.error(Zeta.tail(10, 1, WIDE), pi.pow(10).dividedBy(93555), pi, WIDE), 1);
  }

  @Test
  void oneDimensionReachesAnyIndex() {
    Kernel kernel = Kernels.of("periodic-sobolev order=2");
    Spectrum spectrum = kernel.require(Capability.SPECTRUM);
    assertEquals(0x1p-120, spectrum.eigenvalue(Integer.MAX_VALUE, DOUBLE).doubleValue());
    Numerical.assertRelative(
        0x1p-89 / 3, spectrum.tail(Integer.MAX_VALUE, 1, DOUBLE).doubleValue(), 1e-8);
    // The frequency is 2³⁰, so this is a sixth of a turn, but for the rounding of the point.
    Points x = Kernels.line(DOUBLE, 0x1p-30 / 6);
    assertEquals(
        Math.sqrt(0.5),
        kernel.require(Capability.BASIS).at(new int[] {Integer.MAX_VALUE}, x).get(0).at(0),
        1e-15);
  }

  @Test
  void aHundredAxesReachLargeIndices() {
    // Total degree up to 2 has C(102, 2) = 5151 multi-indices, and degree 3 has 171,700 more.
    Enumeration<?> order =
        new Enumeration<>(new GaussianGrading(Collections.nCopies(100, new Gaussian(1, 1))), 100);
    assertEquals(2, order.get(5150).on(0));
    assertEquals(3, order.get(5151).on(99));
    assertEquals(3, order.get(176_850).on(0));
  }

  @ParameterizedTest
  @CsvSource({
    "periodic-sobolev order=1, periodic-sobolev order=3 weight=0.5, true",
    "periodic-sobolev order=1 dimension=2, periodic-sobolev order=3/3, true",
    "periodic-sobolev order=1/2 weight=0.5, periodic-sobolev order=2/4 weight=0.25, true",
    "periodic-sobolev order=1/1 weight=0.5, periodic-sobolev order=2/2 weight=0.5, false",
    "periodic-sobolev order=1/2, periodic-sobolev order=2/1, false",
    "periodic-sobolev order=1/1, periodic-sobolev order=1/1/1, false",
    "gaussian, gaussian lengthscale=1, true",
    "gaussian, gaussian std=2, false",
    "gaussian lengthscale=1/2, gaussian lengthscale=1/2, true",
    "gaussian lengthscale=1/2, gaussian lengthscale=2/1, false",
    "jacobi a=1, jacobi a=1, true",
    "jacobi a=1, jacobi b=1, false",
    "jacobi a=1/1, jacobi a=1 dimension=2, true"
  })
  void theSameFunctionsInTheSameOrderAreEqual(String first, String second, boolean same) {
    for (Capability<?> capability :
        List.of(Capability.BASIS, Capability.BASIS_DRAWS, Capabilities.MATRIX_MODEL)) {
      Optional<?> a = Kernels.of(first).find(capability);
      Optional<?> b = Kernels.of(second).find(capability);
      if (a.isPresent()) {
        assertEquals(same, a.equals(b) && a.hashCode() == b.hashCode());
        assertEquals(same, b.equals(a));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "gaussian lengthscale=1/2 dimension=3, lengthscale",
    "gaussian lengthscale=1/1 dimension=1, lengthscale",
    "jacobi a=1/2/3 b=1/2, b"
  })
  void listsOfTheWrongLengthAreRefused(String text, String named) {
    String message = assertThrows(BadInput.class, () -> Kernels.of(text)).getMessage();
    assertTrue(message.contains("'" + named + "' has values for 2 axes"), message);
  }

  @Test
  void aListGivesTheDimensionThatResultsShow() {
    assertEquals("jacobi: {a: [[1, 1]], dimension: 2}", Kernels.choice("jacobi a=1/1").text());
    assertEquals(2, Kernels.of("jacobi a=1/1").measure().dimension());
  }
}
