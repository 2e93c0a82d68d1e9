package org.quadbench.samplers.pointset;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Rng;

/**
 * Sobol's points in binary digits, one axis at a time. A coordinate is a {@code long} that holds
 * its first {@link #BITS} digits, so that a double holds it exactly, with half a last digit more.
 */
final class DigitalNet {
  static final int BITS = 52;

  /** Commons Math has the direction numbers of Joe and Kuo for this many axes. */
  static final int AXES = 1000;

  /** Indices are below 2 to this power. */
  static final int INDEX_BITS = 30;

  /** The levels of Owen's tree that one hash of 64 bits decides. */
  private static final int LEVELS = 6;

  private static final Memo<Integer, long[][]> DIRECTIONS = new Memo<>(DigitalNet::allDirections);

  private DigitalNet() {}

  /** The first {@code count} direction numbers of an axis. */
  static long[] directions(int axis, int count) {
    int axes = Math.min(AXES, 2 * Integer.highestOneBit(axis | 15));
    return Arrays.copyOf(DIRECTIONS.at(axes)[axis], count);
  }

  /** Direction number k is the point whose Gray code is 2^k, which has the index 2^(k+1) − 1. */
  private static long[][] allDirections(int axes) {
    SobolSequenceGenerator sequence = new SobolSequenceGenerator(axes);
    long[][] directions = new long[axes][INDEX_BITS];
    for (int k = 0; k < INDEX_BITS; k++) {
      double[] point = sequence.skipTo((2 << k) - 1);
      for (int axis = 0; axis < axes; axis++) {
        directions[axis][k] = (long) Math.scalb(point[axis], BITS);
      }
    }
    return directions;
  }

  /** The directions times a random unit lower-triangular matrix (Matoušek 1998). */
  static long[] mixed(long[] plain, Rng rng) {
    long[] mixed = new long[plain.length];
    for (int digit = 1; digit <= plain.length; digit++) {
      long bit = 1L << (BITS - digit);
      long column = bit | (rng.nextLong() & (bit - 1));
      for (int k = 0; k < plain.length; k++) {
        mixed[k] ^= (plain[k] & bit) == 0 ? 0 : column;
      }
    }
    return mixed;
  }

  /** The n points from the index {@code first} on, in Gray-code order. */
  static long[] points(long[] directions, int first, int n) {
    long[] points = new long[n];
    points[0] = point(directions, first);
    for (int i = 1; i < n; i++) {
      points[i] = points[i - 1] ^ directions[Integer.numberOfTrailingZeros(first + i)];
    }
    return points;
  }

  /** The same points under a digital shift, as numbers, plus an offset. */
  static double[] coordinates(long[] directions, long shift, int first, int n, double offset) {
    double[] coordinates = new double[n];
    long x = shift ^ point(directions, first);
    coordinates[0] = number(x) + offset;
    for (int i = 1; i < n; i++) {
      x ^= directions[Integer.numberOfTrailingZeros(first + i)];
      coordinates[i] = number(x) + offset;
    }
    return coordinates;
  }

  /** The digits are the fraction of a double in [1, 2). */
  static double number(long digits) {
    return Double.longBitsToDouble(digits | 0x3FF0000000000000L) - 1;
  }

  private static long point(long[] directions, int index) {
    long x = 0;
    for (int gray = index ^ (index >> 1); gray != 0; gray &= gray - 1) {
      x ^= directions[Integer.numberOfTrailingZeros(gray)];
    }
    return x;
  }

  /**
   * Owen's scramble, in place: each digit is flipped by a coin of its own for every value of the
   * digits before it. The coins are hashes of those digits, so no tree is stored. The points differ
   * within their first {@code digits} digits, and so one hash gives all the later ones.
   */
  static void scrambleNested(long[] points, int digits, long seed) {
    for (int i = 0; i < points.length; i++) {
      long marked = points[i] | (1L << BITS);
      long flips = 0;
      int left = BITS;
      while (BITS - left < digits) {
        long coins = hash(seed, marked >>> left);
        left -= LEVELS;
        long path = (1L << LEVELS) | ((marked >>> left) & ((1 << LEVELS) - 1));
        for (int level = LEVELS; level > 0; level--) {
          flips = (flips << 1) | ((coins >>> (path >>> level)) & 1);
        }
      }
      points[i] ^= (flips << left) | (hash(seed, marked >>> left) >>> (Long.SIZE - left));
    }
  }

  /** Output number {@code index} of the generator SplitMix64. */
  private static long hash(long seed, long index) {
    long z = seed + index * 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** Digit a of coordinate r among α becomes digit (a − 1)α + r (Dick 2008), in each position. */
  static long[] interlaced(List<long[]> coordinates) {
    int alpha = coordinates.size();
    if (alpha == 1) {
      return coordinates.get(0);
    }
    // Each byte with its digits α apart, from the top of a long.
    long[] spread = new long[256];
    for (int b = 1; b < spread.length; b++) {
      int digit = 7 - Integer.numberOfTrailingZeros(b);
      spread[b] = spread[b & (b - 1)] | (Long.MIN_VALUE >>> (digit * alpha));
    }
    long[] woven = new long[coordinates.get(0).length];
    for (int r = 0; r < alpha; r++) {
      long[] x = coordinates.get(r);
      for (int digit = 0; digit * alpha + r < BITS; digit += 8) {
        int down = Long.SIZE - BITS + digit * alpha + r;
        for (int i = 0; i < woven.length; i++) {
          woven[i] |= spread[(int) (x[i] >>> (BITS - 8 - digit)) & 255] >>> down;
        }
      }
    }
    return woven;
  }
}
