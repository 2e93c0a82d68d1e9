package org.quadbench.samplers.pointset;

import com.google.common.math.LongMath;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.primes.Primes;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/**
 * The radical inverses of skip + 1, skip + 2, … in the prime bases; if random, with permuted
 * digits.
 */
record Halton(Measure measure, boolean random, int skip) implements PointSet {
  private static final int[] BASES =
      IntStream.iterate(2, prime -> Primes.nextPrime(prime + 1)).limit(Limits.DIMENSION).toArray();

  Halton {
    measure.cubeMap();
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    return random
        ? drawn(axis -> scrambled(BASES[axis], n, rng))
        : defined(n, (axis, precision) -> plain(BASES[axis], n, precision));
  }

  private Reals plain(int base, int n, Precision precision) {
    int[][] unpermuted = new int[digits(base, n)][];
    Arrays.fill(unpermuted, IntStream.range(0, base).toArray());
    double count = (double) LongMath.pow(base, unpermuted.length);
    return precision.of(cells(unpermuted, n)).dividedBy(precision.fill(n, count));
  }

  private double[] scrambled(int base, int n, Rng rng) {
    int[][] permutations = new int[digits(base, n)][];
    Arrays.setAll(permutations, digit -> PointSet.permutation(base, rng));
    // All later digits are 0 in every index, so their permutations add one uniform number.
    double offset = rng.uniform();
    double count = (double) LongMath.pow(base, permutations.length);
    double[] x = cells(permutations, n);
    for (int i = 0; i < n; i++) {
      x[i] = PointSet.inCell(x[i], offset, count);
    }
    return x;
  }

  /** Each index with its digits permuted and reversed. The digits count up as on an odometer. */
  private double[] cells(int[][] images, int n) {
    int base = images[0].length;
    int[] digits = new int[images.length];
    long[] places = new long[images.length];
    long cell = 0;
    for (int k = 0, rest = skip; k < digits.length; k++, rest /= base) {
      digits[k] = rest % base;
      places[k] = LongMath.pow(base, digits.length - 1 - k);
      cell += places[k] * images[k][digits[k]];
    }
    double[] cells = new double[n];
    for (int i = 0; i < n; i++) {
      for (int k = 0, next = 0; next == 0; k++) {
        next = digits[k] + 1 < base ? digits[k] + 1 : 0;
        cell += places[k] * (images[k][next] - images[k][digits[k]]);
        digits[k] = next;
      }
      cells[i] = (double) cell;
    }
    return cells;
  }

  /** The number of digits of the last index. */
  private int digits(int base, int n) {
    int digits = 0;
    for (int rest = skip + n; rest > 0; rest /= base) {
      digits++;
    }
    return digits;
  }

  @Override
  public Law law() {
    return random ? SCRAMBLED : Law.UNKNOWN;
  }
}
