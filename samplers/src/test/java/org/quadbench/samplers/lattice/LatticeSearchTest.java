package org.quadbench.samplers.lattice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

class LatticeSearchTest {
  /** 1 + 2γ Σ_h cos(2πht)/h^2s, by Bernoulli's polynomials in u = t(1 − t), for s = 1 or 4. */
  private static UnaryOperator<Reals> korobov(int order, double weight) {
    return t -> {
      Precision precision = t.precision();
      Reals u = t.minus(t.square());
      Real one = precision.real(1);
      Reals bernoulli =
          order == 1
              ? u.negate().plus(one.dividedBy(6))
              : u.polynomial(
                  one.dividedBy(30),
                  one.times(0),
                  one.dividedBy(-1.5),
                  one.dividedBy(-0.75),
                  one.negate());
      Real scale = precision.pi().scalb(1).pow(2 * order).dividedBy(order == 1 ? 2 : 40320);
      return bernoulli.times(scale.times(weight)).plus(1);
    };
  }

  /** Every component gives an e² within a relative slack of the least that any unit would. */
  private static int[] assertOptimal(
      int n, Criterion criterion, Precision precision, double slack) {
    int[] z = Ints.toArray(LatticeSearch.generator(n, criterion));
    Reals t =
        precision
            .of(IntStream.range(0, n).asDoubleStream().toArray())
            .dividedBy(precision.fill(n, n));
    Reals p = precision.fill(n, 1);
    for (int axis = 0; axis < z.length; axis++) {
      Reals k = criterion.factors().get(axis).apply(t);
      double least = Double.POSITIVE_INFINITY;
      for (int candidate = 1; candidate <= n / 2 + 1; candidate++) {
        if (IntMath.gcd(candidate, n) == 1) {
          least = Math.min(least, p.dot(turned(k, candidate)).plus(-n).at(0));
        }
      }
      p = p.times(turned(k, z[axis]));
      assertEquals(1, IntMath.gcd(z[axis], n));
      assertEquals(least, p.sum().plus(-n).at(0), slack * least, "axis " + axis);
    }
    return z;
  }

  private static Reals turned(Reals k, int z) {
    return k.select(IntStream.range(0, k.size()).map(i -> i * z % k.size()).toArray());
  }

  /** Primes, powers of two and products, short enough for direct sums and too long for them. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 12, 55, 64, 257, 509, 512, 3 * 5 * 67, 2 * 301})
  void eachComponentMinimisesTheError(int n) {
    assertOptimal(n, Criterion.decaying(4), Precision.DOUBLE_DOUBLE, 1e-9);
    assertOptimal(
        n,
        new Criterion(Collections.nCopies(4, korobov(1, 0.3)), true),
        Precision.DOUBLE_DOUBLE,
        1e-9);
  }

  @ParameterizedTest
  @ValueSource(ints = {509, 512})
  void theSearchSeesErrorsBelowTheRoundingOfDoubles(int n) {
    assertOptimal(
        n,
        new Criterion(Collections.nCopies(3, korobov(4, 0.5)), true),
        Precision.DOUBLE_DOUBLE,
        1e-6);
  }

  @Test
  void theBestLatticeOfAFibonacciSizeIsFibonaccis() {
    assertEquals(List.of(1, 4181), LatticeSearch.generator(10_946, Criterion.decaying(2)));
    // In doubles alone this kernel cannot tell the good candidates apart.
    Criterion smooth = new Criterion(Collections.nCopies(2, korobov(4, 1)), false);
    assertEquals(List.of(1, 4181), LatticeSearch.generator(10_946, smooth));
  }

  @Test
  void aThousandAxesNeitherOverflowNorUnderflow() {
    for (double weight : new double[] {1e-30, 1, 30}) {
      Criterion criterion = new Criterion(Collections.nCopies(1000, korobov(1, weight)), false);
      assertTrue(LatticeSearch.generator(61, criterion).stream().distinct().count() > 1);
    }
  }
}
