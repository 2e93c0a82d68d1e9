package org.quadbench.statistics;

/**
 * Values without NaN, in order as far as the statistics need: at both ends, at the quantiles and
 * where the tail begins. A statistic that does not exist is NaN.
 */
final class Sorted {
  /** The quantiles that can be asked for. */
  static final double LOWER = 0.1;

  static final double MIDDLE = 0.5;
  static final double UPPER = 0.9;

  private final double[] values;
  private final int size;

  /** Rearranges the array and keeps it. */
  Sorted(double[] values) {
    int count = 0;
    for (double value : values) {
      if (!Double.isNaN(value)) {
        values[count++] = value;
      }
    }
    this.values = values;
    size = count;
    int last = count - 1;
    int lower = (int) (LOWER * last);
    int middle = (int) (MIDDLE * last);
    int upper = (int) (UPPER * last);
    int[] ranks = {0, lower, lower + 1, middle, middle + 1, upper, upper + 1, last - tail(), last};
    OrderStatistics.place(values, 0, count, ranks, 0);
  }

  /** The number of values that count as the tail: √size. */
  int tail() {
    return (int) Math.sqrt(size);
  }

  int size() {
    return size;
  }

  double at(int rank) {
    return values[rank];
  }

  double mean() {
    return size == 0 ? Double.NaN : mean(size - 1, values[size - 1]);
  }

  /** The mean once all but the least {@code kept} values are replaced by {@code top}. */
  double mean(int kept, double top) {
    if (Double.isInfinite(values[0]) || Double.isInfinite(top)) {
      return values[0] + top;
    }
    double scale = scale(top);
    double sum = (size - kept) * (top * scale);
    double lost = 0;
    for (int i = 0; i < kept; i++) {
      // Knuth's two-sum keeps what each addition rounds away.
      double term = values[i] * scale;
      double next = sum + term;
      double added = next - sum;
      lost += (sum - (next - added)) + (term - added);
      sum = next;
    }
    // The exact mean lies between the ends, so that a constant sample has its value as mean.
    return Math.max(values[0], Math.min(top, (sum + lost) / size / scale));
  }

  /** The standard error of {@link #mean(int, double)}, which is given. */
  double standardError(int kept, double top, double mean) {
    double scale = scale(top);
    double gap = top * scale - mean * scale;
    double squares = (size - kept) * gap * gap;
    for (int i = 0; i < kept; i++) {
      gap = values[i] * scale - mean * scale;
      squares += gap * gap;
    }
    return Math.sqrt(squares / (size - 1) / size) / scale;
  }

  /** The standard error of the mean, which is given. */
  double standardError(double mean) {
    return size < 2 ? Double.NaN : standardError(size - 1, values[size - 1], mean);
  }

  /** The skewness of the mean, which is given: Σ d³/(Σ d²)^1.5 over the deviations d. */
  double skew(double mean) {
    double scale = scale(values[size - 1]);
    double squares = 0;
    double cubes = 0;
    for (int i = 0; i < size; i++) {
      double gap = values[i] * scale - mean * scale;
      squares += gap * gap;
      cubes += gap * gap * gap;
    }
    return squares == 0 ? 0 : cubes / squares / Math.sqrt(squares);
  }

  /** Linear between order statistics, as NumPy and R do by default. */
  double quantile(double p) {
    if (size == 0) {
      return Double.NaN;
    }
    double position = p * (size - 1);
    int below = (int) position;
    double part = position - below;
    return part == 0 || values[below] == values[below + 1]
        ? values[below]
        : (1 - part) * values[below] + part * values[below + 1];
  }

  /** From a product whose exponent is kept apart, which takes one logarithm in all. */
  double geometricMean() {
    if (size == 0 || values[0] < 0) {
      return Double.NaN;
    }
    double least = values[0];
    double greatest = values[size - 1];
    if (least == 0 || Double.isInfinite(greatest)) {
      return least * greatest;
    }
    double product = 1;
    long exponent = 0;
    for (int i = 0; i < size; i++) {
      int power = Math.getExponent(values[i]) + Math.getExponent(product);
      product *= Math.scalb(values[i], -power);
      exponent += power;
    }
    double log = StrictMath.log(product) + Math.floorMod(exponent, size) * StrictMath.log(2);
    double mean = Math.scalb(StrictMath.exp(log / size), (int) Math.floorDiv(exponent, size));
    return Math.max(least, Math.min(greatest, mean));
  }

  /** A power of two that brings the values near 1, so that sums and squares stay in range. */
  private double scale(double top) {
    return Math.scalb(1.0, -Math.getExponent(Math.max(Math.abs(values[0]), Math.abs(top))));
  }
}
