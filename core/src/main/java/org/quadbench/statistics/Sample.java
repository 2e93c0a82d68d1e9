package org.quadbench.statistics;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Scatter;
import org.quadbench.spi.Status;

/**
 * The trials of one series at one size. Quantiles come from their values, and the mean from their
 * terms, which differ from the values where there are companion draws.
 */
public final class Sample {
  private final Nature nature;
  private final Known known;
  private final double ceiling;
  private final Multiset<Status> counts = EnumMultiset.create(Status.class);
  private final Readings values;
  private Readings terms;
  private int[] repetitions;
  private double[] influences = {};
  private @Nullable Point point;
  private @Nullable Sample magnitudes;

  /** An empty sample with room for this many trials; it grows if more come. */
  public Sample(Nature nature, Known known, int capacity) {
    this.nature = nature;
    this.known = known;
    ceiling = Double.isNaN(known.ceiling()) ? Double.POSITIVE_INFINITY : known.ceiling();
    values = new Readings(capacity, nature.signed() ? Double.NEGATIVE_INFINITY : 0, ceiling);
    terms = values;
    repetitions = new int[capacity];
  }

  /** Adds one trial, with its term in the mean. Repetitions come in increasing order. */
  public void add(int repetition, Status status, Reading value, Reading term) {
    int size = values.size();
    if (size == repetitions.length) {
      repetitions = Arrays.copyOf(repetitions, size + size / 2 + 16);
    }
    repetitions[size] = repetition;
    counts.add(status);
    if (!hasCompanions() && !term.sameAs(value)) {
      terms = values.copy();
    }
    values.add(value);
    if (hasCompanions()) {
      terms.add(term);
    }
    point = null;
    magnitudes = null;
  }

  /** The summary. */
  public Point point() {
    if (point == null) {
      point = summarise();
    }
    return point;
  }

  private Point summarise() {
    Readings.Ordered plain = values.ordered();
    Readings.Ordered weighed = hasCompanions() ? terms.ordered() : plain;
    Readings.Span plainMean = plain.span(Sorted::mean);
    Readings.Span span = hasCompanions() ? weighed.span(Sorted::mean) : plainMean;
    double mean = span.established();
    boolean bounded = hasCompanions() || Double.isFinite(ceiling);
    Interval interval = Interval.ofMean(weighed.values(), mean, nature.signed(), bounded);
    double sd = plain.values().standardError(plainMean.value()) * Math.sqrt(plain.values().size());
    return new Point(
        known.n(),
        values.size(),
        counts.count(Status.ROUNDING),
        counts.count(Status.UNRESOLVED),
        counts.count(Status.FAILED),
        mean,
        Math.max(nature.signed() ? -ceiling : 0, interval.low() - span.doubt()),
        Math.min(Math.max(ceiling, mean), interval.high() + span.doubt()),
        plain.span(sorted -> sorted.quantile(Sorted.MIDDLE)).established(),
        plain.span(sorted -> sorted.quantile(Sorted.LOWER)).established(),
        plain.span(sorted -> sorted.quantile(Sorted.UPPER)).established(),
        plain.span(Sorted::geometricMean).established(),
        known.expected(),
        known.tail(),
        known.nextEigenvalue(),
        plainMean.established(),
        Readings.established(sd, values.doubtOfDeviation()),
        Math.max(Math.abs(span.low()), Math.abs(span.high())),
        Double.isFinite(mean) ? scatter(weighed.values(), mean, span.doubt()) : Scatter.UNKNOWN);
  }

  private Scatter scatter(Sorted sorted, double mean, double doubt) {
    double allDoubt = doubt + Reading.ACCURACY * Math.abs(mean);
    if (exact()) {
      return new Scatter(0, 0, 0, allDoubt);
    }
    influences = terms.influences(mean);
    double variance = sorted.size() < 2 ? Double.NaN : 0;
    for (double influence : influences) {
      variance += influence * influence;
    }
    return new Scatter(
        sorted.standardError(mean), sorted.skew(mean), Math.sqrt(variance), allDoubt);
  }

  /** The sample of the values' magnitudes; itself unless the metric is signed. */
  Sample magnitudes() {
    if (magnitudes == null) {
      magnitudes = nature.signed() ? absolute() : this;
    }
    return magnitudes;
  }

  private Sample absolute() {
    Sample absolute =
        new Sample(
            new Nature(nature.random(), false, nature.worstCase(), nature.exponential()),
            new Known(known.n(), Double.NaN, Double.NaN, Double.NaN, Double.NaN),
            values.size());
    for (int i = 0; i < values.size(); i++) {
      Reading magnitude = new Reading(Math.abs(values.value(i)), values.error(i));
      absolute.add(repetitions[i], Status.OK, magnitude, magnitude);
    }
    absolute.counts.clear();
    absolute.counts.addAll(counts);
    return absolute;
  }

  /** Whether it is the one value of a rule that is not random. */
  boolean exact() {
    return !nature.random() && values.size() == 1;
  }

  int size() {
    return values.size();
  }

  int repetition(int i) {
    return repetitions[i];
  }

  Readings values() {
    return values;
  }

  /**
   * The jackknife's variance of log |this mean/the other's|, for samples whose points have means.
   * It goes by how much leaving out each repetition lowers the two logarithms.
   */
  double varianceAgainst(Sample other) {
    int size = size();
    int otherSize = other.size();
    double[] own = Arrays.copyOf(influences, size);
    double[] others = Arrays.copyOf(other.influences, otherSize);
    double variance = 0;
    for (int i = 0, j = 0; i < size || j < otherSize; ) {
      int r = i < size ? repetitions[i] : Integer.MAX_VALUE;
      int s = j < otherSize ? other.repetitions[j] : Integer.MAX_VALUE;
      double influence = (r <= s ? own[i++] : 0) - (s <= r ? others[j++] : 0);
      variance += influence * influence;
    }
    return variance;
  }

  private boolean hasCompanions() {
    return !terms.equals(values);
  }
}
