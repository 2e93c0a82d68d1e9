package org.quadbench.statistics;

import java.util.function.ToDoubleFunction;

/**
 * The numbers of a sample with their errors, in order. A statistic of them is kept only if it is
 * right to 1% wherever the doubtful ones really lie.
 */
final class Readings {
  private static final double TOLERANCE = 0.01;

  private final double least;
  private final double greatest;
  private final double[] values;

  /** Empty while every error is 0. */
  private double[] errors = {};

  /** So many, whose true values are known to lie from least to greatest. */
  Readings(int size, double least, double greatest) {
    values = new double[size];
    this.least = least;
    this.greatest = greatest;
  }

  /** A statistic that grows with each value: as computed, and at the two extremes. */
  record Span(double value, double low, double high) {
    double doubt() {
      return low == value && value == high ? 0 : Math.max(value - low, high - value);
    }

    /** The value, or NaN if it is not right to 1%. */
    double established() {
      return Readings.established(value, doubt());
    }
  }

  /** The values that exist, and all readings moved down and up by their errors. */
  record Ordered(Sorted values, Sorted low, Sorted high) {
    Span span(ToDoubleFunction<Sorted> statistic) {
      double value = statistic.applyAsDouble(values);
      return low.equals(values)
          ? new Span(value, value, value)
          : new Span(value, statistic.applyAsDouble(low), statistic.applyAsDouble(high));
    }

    double quantile(double p) {
      return span(sorted -> sorted.quantile(p)).established();
    }
  }

  /** The value, or NaN unless it is right to 1%. */
  static double established(double value, double doubt) {
    return doubt == 0 || doubt <= TOLERANCE * (Math.abs(value) - doubt) ? value : Double.NaN;
  }

  Readings copy() {
    Readings copy = new Readings(values.length, least, greatest);
    System.arraycopy(values, 0, copy.values, 0, values.length);
    copy.errors = errors.clone();
    return copy;
  }

  void set(int i, double value, double error) {
    values[i] = value;
    if (error > 0) {
      errors = errors.length == 0 ? new double[values.length] : errors;
      errors[i] = error;
    }
  }

  double value(int i) {
    return values[i];
  }

  double error(int i) {
    return i < errors.length ? errors[i] : 0;
  }

  Ordered ordered() {
    Sorted sorted = new Sorted(values.clone());
    return errors.length == 0
        ? new Ordered(sorted, sorted, sorted)
        : new Ordered(sorted, moved(-1), moved(1));
  }

  private Sorted moved(int direction) {
    double[] moved = values.clone();
    for (int i = 0; i < values.length; i++) {
      if (error(i) > 0) {
        double end = (Double.isFinite(error(i)) ? values[i] : 0) + direction * error(i);
        moved[i] = Math.max(least, Math.min(greatest, end));
      }
    }
    return new Sorted(moved);
  }

  /** The most that the errors e can move the standard deviation: ‖e‖/√(size − 1). */
  double doubtOfDeviation() {
    double norm = 0;
    for (double error : errors) {
      norm = error == 0 ? norm : StrictMath.hypot(norm, error);
    }
    return norm / Math.sqrt(values.length - 1);
  }

  /**
   * How much leaving out each reading lowers log |mean|. The squares add up to the jackknife's
   * variance, which unlike the textbook's keeps growing as one value comes to dominate the mean.
   */
  double[] influences(double mean) {
    int size = values.length;
    double[] influences = new double[size];
    double part = 1.0 / (size - 1);
    double scale = Math.sqrt((size - 1.0) / size);
    for (int i = 0; size > 1 && i < size; i++) {
      double share = Double.isNaN(values[i]) ? 0 : (values[i] / mean - 1) * part;
      double change =
          Math.abs(share) < 0.01
              ? share * (1 + share * (0.5 + share * (1.0 / 3)))
              : -StrictMath.log1p(-Math.min(1, share));
      influences[i] = change * scale;
    }
    return influences;
  }
}
