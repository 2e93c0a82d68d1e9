package org.quadbench.statistics;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import org.quadbench.report.Curve;
import org.quadbench.spi.Status;

/**
 * The trials of one series at one size. It holds eight bytes for each value, and its summary does
 * not depend on the order in which they were added.
 */
public final class Sample {
  private final Multiset<Status> counts = EnumMultiset.create(Status.class);
  private double[] values;
  private int size;

  /** An empty sample with room for this many values; it grows if more come. */
  public Sample(int capacity) {
    values = new double[capacity];
  }

  /** Adds one trial. A failed trial and a NaN are counted, and have no value. */
  public void add(double value, Status status) {
    counts.add(status);
    if (status != Status.FAILED && !Double.isNaN(value)) {
      if (size == values.length) {
        values = Arrays.copyOf(values, size + size / 2 + 16);
      }
      values[size++] = value;
    }
  }

  /**
   * The summary. The last three arguments are passed on, and are NaN where theory has none.
   *
   * @param signed whether the metric takes both signs
   */
  public Curve.Point point(
      int n, boolean signed, double expected, double tail, double nextEigenvalue) {
    Arrays.sort(values, 0, size);
    Sorted sorted = new Sorted(values, size);
    double mean = sorted.mean();
    Interval interval = Interval.ofMean(sorted, mean, signed);
    return new Curve.Point(
        n,
        counts.size(),
        counts.count(Status.ROUNDING),
        counts.count(Status.UNRESOLVED),
        counts.count(Status.FAILED),
        mean,
        interval.low(),
        interval.high(),
        sorted.quantile(0.5),
        sorted.quantile(0.1),
        sorted.quantile(0.9),
        sorted.geometricMean(),
        expected,
        tail,
        nextEigenvalue);
  }
}
