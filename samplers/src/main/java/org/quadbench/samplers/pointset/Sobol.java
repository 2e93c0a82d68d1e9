package org.quadbench.samplers.pointset;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/** The Sobol sequence; if random, under a linear scramble and a digital shift (Matoušek 1998). */
public record Sobol(Measure measure, boolean random) implements PointSet {
  private static final int BITS = 52;
  private static final ConcurrentMap<Integer, long[][]> DIRECTIONS = new ConcurrentHashMap<>();

  @Override
  public Nodes draw(int n, Rng rng) {
    return random ? scrambled(n, rng) : plain(n);
  }

  /** The first n points as they stand. */
  public Nodes plain(int n) {
    double[][] cube = new double[n][measure.dimension()];
    double offset = Math.scalb(offsetInCell(), -digits(n));
    for (int axis = 0; axis < measure.dimension(); axis++) {
      fill(cube, axis, directions(axis, n), 0, offset);
    }
    return fromCube(cube);
  }

  private Nodes scrambled(int n, Rng rng) {
    double[][] cube = new double[n][measure.dimension()];
    for (int axis = 0; axis < measure.dimension(); axis++) {
      long[] plain = directions(axis, n);
      long[] mixed = new long[plain.length];
      // One column of a random unit lower-triangular matrix for each digit in use.
      for (int digit = 1; digit <= plain.length; digit++) {
        long bit = 1L << (BITS - digit);
        long column = bit | (rng.nextLong() & (bit - 1));
        for (int k = 0; k < plain.length; k++) {
          mixed[k] ^= (plain[k] & bit) == 0 ? 0 : column;
        }
      }
      fill(cube, axis, mixed, rng.nextLong() >>> (Long.SIZE - BITS), Math.scalb(0.5, -BITS));
    }
    return fromCube(cube);
  }

  private static void fill(
      double[][] cube, int axis, long[] directions, long start, double offset) {
    long x = start;
    for (int i = 0; i < cube.length; i++) {
      x ^= i == 0 ? 0 : directions[Integer.numberOfTrailingZeros(i)];
      cube[i][axis] = Math.scalb((double) x, -BITS) + offset;
    }
  }

  private static int digits(int n) {
    return IntMath.log2(n, RoundingMode.CEILING);
  }

  private long[] directions(int axis, int n) {
    return Arrays.copyOf(
        DIRECTIONS.computeIfAbsent(measure.dimension(), Sobol::directions)[axis], digits(n));
  }

  /** Direction number k is the point whose Gray code is 2^k, which has the index 2^(k+1) − 1. */
  private static long[][] directions(int dimension) {
    SobolSequenceGenerator sequence = new SobolSequenceGenerator(dimension);
    long[][] directions = new long[dimension][30];
    for (int k = 0; k < directions[0].length; k++) {
      double[] point = sequence.skipTo((2 << k) - 1);
      for (int axis = 0; axis < dimension; axis++) {
        directions[axis][k] = (long) Math.scalb(point[axis], BITS);
      }
    }
    return directions;
  }
}
