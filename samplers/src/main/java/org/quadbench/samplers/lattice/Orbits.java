package org.quadbench.samplers.lattice;

import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.apache.commons.math3.primes.Primes;

/**
 * The residues modulo N, up to sign, arranged in orbits i, i·g, i·g², … of one multiplier g. For
 * the component z·g^a and the point i·g^b the product depends on a + b alone, so a sum over the
 * points is a cyclic correlation (Nuyens and Cools 2006). A prime N has one orbit.
 */
final class Orbits {
  /** Every prime up to the largest N has a primitive root below this. */
  private static final int MULTIPLIERS_TRIED = 128;

  /**
   * Each orbit of units costs a pass over the points. An N with many small factors has thousands of
   * short orbits, and only the first are tried.
   */
  private static final int MOST_WORK = 1 << 22;

  private static final int LEAST_UNIT_ORBITS = 8;

  final int n;

  /** All of 1 ≤ i < N/2. The points 0 and N/2 are the same under every component. */
  final List<int[]> points = new ArrayList<>();

  /** Those that are coprime to N, in orbits of one length. The first starts at 1. */
  final List<int[]> units;

  /** The units, orbit after orbit. A candidate for a component is known by its position here. */
  final int[] candidates;

  /** For N from 3 on. */
  Orbits(int n) {
    this.n = n;
    int g = multiplier();
    boolean[] seen = new boolean[n / 2 + 1];
    int[] orbit = new int[n / 2];
    for (int start = 1; 2 * start < n; start++) {
      if (!seen[start]) {
        points.add(Arrays.copyOf(orbit, follow(start, g, seen, orbit)));
      }
    }
    units =
        points.stream()
            .filter(members -> IntMath.gcd(members[0], n) == 1)
            .limit(Math.max(LEAST_UNIT_ORBITS, MOST_WORK / n))
            .toList();
    candidates = Ints.concat(units.toArray(int[][]::new));
  }

  /** Each residue times z. */
  int[] times(int[] residues, int z) {
    if (z == 1) {
      return residues;
    }
    int[] products = new int[residues.length];
    Arrays.setAll(products, b -> times(residues[b], z));
    return products;
  }

  /** Writes the orbit of a point, and returns its length. */
  private int follow(int start, int g, boolean[] seen, int[] orbit) {
    int length = 0;
    for (int i = start; !seen[i]; ) {
      seen[i] = true;
      orbit[length++] = i;
      // g is so small that this fits an int, whose division is several times as fast.
      int product = i * g % n;
      i = Math.min(product, n - product);
    }
    return length;
  }

  private int times(int a, int b) {
    int product = (int) ((long) a * b % n);
    return Math.min(product, n - product);
  }

  /** The small unit with the longest orbit. Its length divides Euler's φ(N). */
  private int multiplier() {
    int phi = n;
    for (int prime : new TreeSet<>(Primes.primeFactors(n))) {
      phi -= phi / prime;
    }
    List<Integer> factors = Primes.primeFactors(phi);
    int best = 1;
    int longest = 1;
    for (int g = 2; g < Math.min(n, MULTIPLIERS_TRIED) && 2 * longest < phi; g++) {
      int length = IntMath.gcd(g, n) == 1 ? phi : 0;
      for (int i = 0; i < factors.size() && length > 0; i++) {
        length /= power(g, length / factors.get(i)) == 1 ? factors.get(i) : 1;
      }
      if (length > longest) {
        best = g;
        longest = length;
      }
    }
    return best;
  }

  private int power(int g, int exponent) {
    return exponent == 0 ? 1 : times(power(times(g, g), exponent / 2), exponent % 2 == 0 ? 1 : g);
  }
}
