package org.quadbench.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Whole arrays in digit planes against {@link Real}, which is BigInteger, with 200 bits more. */
class BigRealsTest {
  private static final int SIZE = 13;

  /** Zeros, halves of the radix, doubles and long numbers, over a narrow or a wide range. */
  private static Reals numbers(Precision precision, Rng rng, int size) {
    int range = 1 << rng.nextInt(12);
    Real[] x = new Real[size];
    Arrays.setAll(
        x,
        i ->
            (switch (rng.nextInt(8)) {
                  case 0 -> precision.real(0);
                  case 1 -> precision.real(rng.nextInt(2) - 0.5).scalb(22L * rng.nextInt(3));
                  case 2 -> precision.real(rng.normal());
                  default -> precision.real(rng.normal()).dividedBy(rng.normal());
                })
                .scalb(rng.nextInt(2 * range) - range + 1L));
    return precision.of(x);
  }

  private static Real wide(Reals x, int i) {
    return x.get(i).withBits(x.precision().bits() + 200);
  }

  private static void assertWithin(Real exact, Real actual, Real scale, Precision precision) {
    Real error = exact.minus(actual).abs();
    assertTrue(
        error.compareTo(scale.abs().scalb(4L - precision.bits())) <= 0,
        () -> exact + " is off by 2^" + (error.magnitude() - scale.magnitude()));
  }

  private static void assertEach(IntFunction<Real> exact, Reals actual) {
    for (int i = 0; i < actual.size(); i++) {
      assertWithin(exact.apply(i), actual.get(i), exact.apply(i), actual.precision());
      assertEquals(exact.apply(i).signum() == 0, actual.isZero(i));
    }
  }

  @Property(seed = "1", tries = 150)
  void arithmetic(@ForAll @IntRange(min = 107, max = 800) int bits, @ForAll long seed) {
    Rng rng = Rng.keyed("planes " + seed);
    Precision precision = new Precision(bits);
    Reals x = numbers(precision, rng, SIZE);
    Reals y = numbers(precision, rng, SIZE);
    Reals near = x.plus(x.times(Math.scalb(rng.normal(), -rng.nextInt(bits))));
    Real c = precision.pi().scalb(rng.nextInt(100) - 50L);
    int[] powers = IntStream.generate(() -> rng.nextInt(4000) - 2000).limit(SIZE).toArray();
    assertEach(i -> wide(x, i).plus(wide(y, i)), x.plus(y));
    assertEach(i -> wide(x, i).minus(wide(near, i)), x.minus(near));
    assertEach(i -> wide(x, i).times(wide(y, i)), x.times(y));
    assertEach(i -> wide(x, i).times(c), x.times(c));
    assertEach(i -> wide(x, i).abs().scalb(powers[i]), x.abs().scalb(powers));
    assertEach(i -> wide(i < SIZE ? x : y, i % SIZE), Reals.concat(List.of(x, y)));
    for (int i = 0; i < SIZE; i++) {
      assertEquals(x.get(i).doubleValue() + 0.0, x.at(i), Double.MIN_VALUE);
      assertTrue(Math.abs(x.get(i).magnitude() - Storage.magnitude(x, i)) <= 1);
    }
  }

  @Property(seed = "2", tries = 40)
  void sumsOfProducts(@ForAll @IntRange(min = 107, max = 800) int bits, @ForAll long seed) {
    Rng rng = Rng.keyed("sums " + seed);
    Precision precision = new Precision(bits);
    Reals a = numbers(precision, rng, 1 + rng.nextInt(250));
    List<Reals> rows =
        IntStream.range(0, a.size()).mapToObj(k -> numbers(precision, rng, 3)).toList();
    Reals combination = Storage.combination(a, rows);
    for (int j = 0; j < 3; j++) {
      int place = j;
      Reals column = Storage.oneOfEach(rows, k -> place);
      List<Real> terms =
          IntStream.range(0, a.size()).mapToObj(k -> wide(a, k).times(wide(column, k))).toList();
      Real exact = terms.stream().reduce(Real::plus).orElseThrow();
      Real scale = terms.stream().map(Real::abs).reduce(Real::plus).orElseThrow();
      assertWithin(exact, combination.get(j), scale, precision);
      assertWithin(exact, a.dot(column).get(0), scale, precision);
    }
  }

  @Test
  void aLongSumOfTheLargestDigitsStaysExact() {
    Precision precision = new Precision(192);
    BigInteger digit = BigInteger.valueOf((1 << 21) - 1);
    BigInteger number =
        IntStream.range(0, 4)
            .mapToObj(p -> digit.shiftLeft(22 * p))
            .reduce(BigInteger::add)
            .orElseThrow();
    Reals x = precision.fill(9001, precision.real(number));
    Real exact = precision.real(number.pow(2).multiply(BigInteger.valueOf(x.size())));
    assertEquals(0, exact.compareTo(x.dot(x).get(0)));
    List<Reals> rows = IntStream.range(0, x.size()).mapToObj(k -> x.slice(0, 1)).toList();
    assertEquals(0, exact.compareTo(Storage.combination(x, rows).get(0)));
  }

  @Property(seed = "3", tries = 30)
  void exponentials(@ForAll @IntRange(max = 3) int rung, @ForAll long seed) {
    Rng rng = Rng.keyed("exp " + seed);
    Precision precision = new Precision(rung == 0 ? 106 : 96 << rung);
    int largest = rung == 0 ? 7 : 39;
    double[] doubles = new double[SIZE];
    Arrays.setAll(
        doubles, i -> Math.scalb(2 * rng.uniform() - 1, largest - rng.nextInt(i * i + 1)));
    doubles[1] = 0;
    assertEach(i -> new Precision(1000).real(doubles[i]).exp(), precision.of(doubles).exp());
    Reals x = precision.of(doubles).dividedBy(precision.fill(SIZE, 3));
    for (int i = 0; i < SIZE; i++) {
      Real exact = wide(x, i).exp();
      assertWithin(exact, x.exp().get(i), exact.times(1 + Math.abs(x.at(i))), precision);
    }
  }

  @Property(seed = "4", tries = 100)
  void doublesAndDoubleDoublesComeBack(@ForAll long seed) {
    Rng rng = Rng.keyed("back " + seed);
    double[] x = {
      Math.scalb(rng.normal(), rng.nextInt(2090) - 1074),
      Double.MIN_VALUE,
      0.5,
      0,
      -Double.MAX_VALUE
    };
    assertArrayEquals(x, new Precision(192).of(x).toDoubles(), 0);
    Reals thirds =
        Precision.DOUBLE_DOUBLE.of(rng.normal(), 1e200).times(Precision.DOUBLE_DOUBLE.pi());
    Reals back = thirds.to(new Precision(192)).to(Precision.DOUBLE_DOUBLE);
    assertArrayEquals(Storage.high(thirds), Storage.high(back));
    assertArrayEquals(Storage.parts(thirds).lo(), Storage.parts(back).lo());
  }
}
