package org.quadbench.data;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.BadInput;

/**
 * The length scale of Hayakawa, Oberhauser and Lyons (2022). In standard deviations of each column,
 * it is ℓ = √(m/2), where m is the median of |x_i − x_j|² over i ≤ j among 10,000 rows at most.
 */
final class MedianRule {
  private static final int MOST_ROWS = 10_000;
  private static final int PILOT_PAIRS = 1 << 16;

  private MedianRule() {}

  /** ℓ in the units of each column, where row i is the point {@code rows[i]} of the axes. */
  static double[] lengthscales(double[][] axes, int[] rows) {
    Rng rng = Rng.keyed("median");
    double[][] sample = Rows.select(axes, someOf(rows, rng));
    double[] scales = new double[axes.length];
    for (int a = 0; a < axes.length; a++) {
      double origin = sample[a][0];
      double deviation = standardDeviation(axes[a], rows);
      // Along a constant column no two rows differ, so any scale gives the same kernel.
      double scale = deviation > 0 ? deviation : 1;
      sample[a] = Arrays.stream(sample[a]).map(x -> (x - origin) / scale).toArray();
      scales[a] = scale;
    }
    double median = median(sample, rng);
    if (!(median > 0)) {
      throw new BadInput(
          "the median distance between the rows is 0, as they are too few or mostly equal; give"
              + " lengthscale as a number");
    }
    return Arrays.stream(scales).map(scale -> scale * Math.sqrt(median / 2)).toArray();
  }

  /** The first rows of a sorted file or a Markov chain would not stand for the rest. */
  private static int[] someOf(int[] rows, Rng rng) {
    if (rows.length <= MOST_ROWS) {
      return rows;
    }
    int[] shuffled = rows.clone();
    for (int i = 0; i < MOST_ROWS; i++) {
      Collections.swap(Ints.asList(shuffled), i, i + rng.nextInt(rows.length - i));
    }
    return Arrays.copyOf(shuffled, MOST_ROWS);
  }

  /**
   * With divisor M. It is measured from one of the values, so a constant column gives exactly 0.
   */
  private static double standardDeviation(double[] axis, int[] rows) {
    double[] x = Arrays.stream(rows).mapToDouble(i -> axis[i] - axis[0]).toArray();
    double unit = Math.scalb(1.0, -Math.getExponent(x[Rows.largest(x, 0)]));
    Rows.scale(x, unit, 0, x.length);
    double mean = Arrays.stream(x).reduce(0, Double::sum) / x.length;
    double squares = Arrays.stream(x).map(y -> (y - mean) * (y - mean)).reduce(0, Double::sum);
    return Math.sqrt(squares / x.length) / unit;
  }

  /** Random pairs bracket the median, so that one pass need keep only the few distances near it. */
  private static double median(double[][] x, Rng rng) {
    int n = x[0].length;
    double[] pilot = new double[Math.min(PILOT_PAIRS, n * n)];
    for (int k = 0; k < pilot.length; k++) {
      int i = rng.nextInt(n);
      int j = rng.nextInt(n + 1);
      for (double[] axis : x) {
        double difference = j == n ? 0 : axis[i] - axis[j];
        pilot[k] += difference * difference;
      }
    }
    Arrays.sort(pilot);
    int middle = pilot.length / 2;
    for (int reach = 2 * (int) Math.sqrt(pilot.length); ; reach *= 4) {
      double median =
          reach < middle
              ? medianWithin(x, pilot[middle - reach], pilot[middle + reach])
              : medianWithin(x, 0, Double.POSITIVE_INFINITY);
      if (!Double.isNaN(median) || reach >= middle) {
        return median;
      }
    }
  }

  /** NaN if it is not from low to high. Ties with the ends are counted, since they can be most. */
  private static double medianWithin(double[][] x, double low, double high) {
    int n = x[0].length;
    // The bits of numbers that are not negative are in their order, and compare without a branch.
    long lowBits = Double.doubleToLongBits(low);
    long span = Double.doubleToLongBits(high) - lowBits;
    long below = 0;
    long atLow = 0;
    long atHigh = 0;
    DoubleStream.Builder inside = DoubleStream.builder();
    double[] squares = new double[n];
    for (int i = 0; i < n; i++) {
      squaredDistances(x, i, squares);
      for (int j = 0; j <= i; j++) {
        long offset = Double.doubleToRawLongBits(squares[j]) - lowBits;
        below += offset >>> 63;
        if ((offset | (span - offset)) >= 0) {
          if (offset == 0) {
            atLow++;
          } else if (offset == span) {
            atHigh++;
          } else {
            inside.add(squares[j]);
          }
        }
      }
    }
    double[] sorted = inside.build().sorted().toArray();
    long pairs = (long) n * (n + 1) / 2;
    double sum = 0;
    for (long rank : new long[] {(pairs - 1) / 2, pairs / 2}) {
      long k = rank - below - atLow;
      if (k < -atLow || k >= sorted.length + atHigh) {
        return Double.NaN;
      }
      sum += k < 0 ? low : k < sorted.length ? sorted[(int) k] : high;
    }
    return sum / 2;
  }

  private static void squaredDistances(double[][] x, int i, double[] squares) {
    Arrays.fill(squares, 0, i + 1, 0);
    for (double[] axis : x) {
      double own = axis[i];
      for (int j = 0; j < i; j++) {
        squares[j] += (axis[j] - own) * (axis[j] - own);
      }
    }
  }
}
