package org.quadbench.samplers.pointset;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.primes.Primes;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/** The radical inverses of 1, 2, … in the prime bases; if random, with permuted digits. */
public record Halton(Measure measure, boolean random) implements PointSet {
  @Override
  public Nodes draw(int n, Rng rng) {
    double[][] cube = new double[n][measure.dimension()];
    int base = 1;
    for (int axis = 0; axis < measure.dimension(); axis++) {
      base = Primes.nextPrime(base + 1);
      List<int[]> permutations = new ArrayList<>();
      long cells = 1;
      for (; cells <= n; cells *= base) {
        permutations.add(permutation(base, rng));
      }
      // All later digits are 0 in every index, so their permutations add one uniform number.
      double offset = random ? rng.uniform() : 0;
      for (int i = 0; i < n; i++) {
        long cell = 0;
        int rest = i + 1;
        for (int[] permutation : permutations) {
          cell = cell * base + permutation[rest % base];
          rest /= base;
        }
        cube[i][axis] = PointSet.inCell(cell, offset, cells);
      }
    }
    return fromCube(cube);
  }

  private int[] permutation(int base, Rng rng) {
    int[] digits = new int[base];
    for (int i = 0; i < base; i++) {
      int j = random ? rng.nextInt(i + 1) : i;
      digits[i] = digits[j];
      digits[j] = i;
    }
    return digits;
  }
}
