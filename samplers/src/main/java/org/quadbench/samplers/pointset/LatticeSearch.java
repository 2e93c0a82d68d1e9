package org.quadbench.samplers.pointset;

import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;

/**
 * The component-by-component search for a lattice's generator z. With k the Sobolev kernel of order
 * 1, wce2 = −1 + (1/N) Σ_i Π_a k(i·z_a/N), and each z_a minimises it among the units modulo N.
 */
final class LatticeSearch {
  /** Below this length of orbit, direct sums are cheaper than Fourier transforms. */
  private static final int LONG_ORBIT = 256;

  private final int n;
  private final int[] units;
  private final int multiplier;
  private final double[] kernel;
  private final double[] products;

  private LatticeSearch(int n) {
    this.n = n;
    units =
        IntStream.rangeClosed(1, Math.max(1, n / 2)).filter(z -> IntMath.gcd(z, n) == 1).toArray();
    multiplier =
        Arrays.stream(units)
            .limit(32)
            .boxed()
            .max(Comparator.comparingInt(g -> orbit(1, g).length))
            .orElseThrow();
    kernel = new double[n / 2 + 1];
    Arrays.setAll(
        kernel, i -> 1 + 2 * Math.PI * Math.PI * (1.0 / 6 - (double) i * (n - i) / n / n));
    // Points i and N − i have equal terms. Those of 0 and N/2 do not depend on z, and are left out.
    products = new double[n / 2 + 1];
    Arrays.setAll(products, i -> i == 0 || 2 * i == n ? 0 : 1);
  }

  /** The generator, with z_1 = 1 and ties going to the least component. */
  static int[] generator(int n, int dimension) {
    int[] z = new int[dimension];
    Arrays.fill(z, 1);
    LatticeSearch search = new LatticeSearch(n);
    for (int axis = 1; axis < dimension && n > 1; axis++) {
      z[axis] = search.after(z[axis - 1]);
    }
    return z;
  }

  private int after(int previous) {
    double scale = 0;
    for (int i = 0; i < products.length; i++) {
      products[i] *= kernel[times(i, previous)];
      scale += Math.abs(products[i]);
    }
    int[] contenders =
        orbit(1, multiplier).length < LONG_ORBIT ? units : least(units, allSums(), 1e-9 * scale);
    double[] sums = new double[kernel.length];
    for (int z : contenders) {
      sums[z] = sum(z);
    }
    return least(contenders, sums, 1e-13 * scale)[0];
  }

  private static int[] least(int[] among, double[] sums, double tolerance) {
    double best = Arrays.stream(among).mapToDouble(z -> sums[z]).min().orElseThrow();
    return Arrays.stream(among).filter(z -> sums[z] <= best + tolerance).toArray();
  }

  private double sum(int z) {
    double sum = 0;
    for (int i = 0, at = 0; i < products.length; i++) {
      sum += products[i] * kernel[Math.min(at, n - at)];
      at += z - n;
      at += (at >> 31) & n;
    }
    return sum;
  }

  /**
   * Every unit's sum, roughly. Along orbits of one multiplier g, the sum for z·g^a over the points
   * i·g^b is a cyclic correlation in a + b (Nuyens and Cools 2006).
   */
  private double[] allSums() {
    double[] sums = new double[kernel.length];
    List<int[]> pointOrbits = orbits(IntStream.range(1, kernel.length).toArray());
    for (int[] z : orbits(units)) {
      for (int[] points : pointOrbits) {
        double[] correlation = correlation(points, z[0]);
        for (int a = 0; a < z.length; a++) {
          sums[z[a]] += correlation[a % points.length];
        }
      }
    }
    return sums;
  }

  private double[] correlation(int[] points, int z) {
    int size = IntMath.ceilingPowerOfTwo(2 * points.length);
    double[][] p = new double[2][size];
    double[][] k = new double[2][size];
    for (int b = 0; b < points.length; b++) {
      p[0][b] = products[points[b]];
      k[0][b] = kernel[times(points[b], z)];
      k[0][b + points.length] = k[0][b];
    }
    FastFourierTransformer.transformInPlace(p, DftNormalization.STANDARD, TransformType.FORWARD);
    FastFourierTransformer.transformInPlace(k, DftNormalization.STANDARD, TransformType.FORWARD);
    for (int f = 0; f < size; f++) {
      double real = p[0][f] * k[0][f] + p[1][f] * k[1][f];
      k[1][f] = p[0][f] * k[1][f] - p[1][f] * k[0][f];
      k[0][f] = real;
    }
    FastFourierTransformer.transformInPlace(k, DftNormalization.STANDARD, TransformType.INVERSE);
    return k[0];
  }

  private List<int[]> orbits(int[] members) {
    List<int[]> orbits = new ArrayList<>();
    BitSet seen = new BitSet();
    for (int start : members) {
      if (!seen.get(start)) {
        int[] orbit = orbit(start, multiplier);
        Arrays.stream(orbit).forEach(seen::set);
        orbits.add(orbit);
      }
    }
    return orbits;
  }

  private int[] orbit(int start, int g) {
    IntStream.Builder orbit = IntStream.builder().add(start);
    int first = times(start, 1);
    for (int i = times(start, g); i != first; i = times(i, g)) {
      orbit.add(i);
    }
    return orbit.build().toArray();
  }

  /** The product modulo N, up to sign. */
  private int times(int a, int b) {
    int product = (int) ((long) a * b % n);
    return Math.min(product, n - product);
  }
}
