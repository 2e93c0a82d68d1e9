package org.quadbench.statistics;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Scatter;
import org.quadbench.spi.Status;

/**
 * The trials of one series at one size. Quantiles come from their values, and the mean from their
 * terms, which differ from the values where there are companion draws.
 */
public final class Sample {
  /** The repetition of each trial, in increasing order. */
  final int[] repetitions;

  final Readings values;

  /** Whether it is the one value of a rule that is not random. */
  final boolean exact;

  /**
   * How much leaving out each trial lowers log |mean|; 0 if nothing is random or there is no mean.
   */
  final double[] influences;

  private final Point point;

  /** Summarises {@code count} trials by increasing repetition. */
  public Sample(Nature nature, Known known, int count, Iterable<Observation> trials) {
    double ceiling = Double.isNaN(known.ceiling()) ? Double.POSITIVE_INFINITY : known.ceiling();
    double floor = nature.signed() ? Double.NEGATIVE_INFINITY : 0;
    repetitions = new int[count];
    values = new Readings(count, floor, ceiling);
    exact = !nature.random() && count == 1;
    Readings terms = values;
    Multiset<Status> statuses = EnumMultiset.create(Status.class);

    int i = 0;
    for (Observation trial : trials) {
      if (trial.hasCompanion() && terms == values) {
        terms = values.copy();
      }
      values.set(i, trial.value(), trial.error());
      terms.set(i, trial.term(), trial.termError());
      repetitions[i++] = trial.repetition();
      statuses.add(trial.status());
    }
    boolean companions = terms != values;
    Readings.Ordered plain = values.ordered();
    Readings.Ordered weighed = companions ? terms.ordered() : plain;
    Readings.Span plainMean = plain.span(Sorted::mean);
    Readings.Span span = companions ? weighed.span(Sorted::mean) : plainMean;
    double mean = span.established();
    boolean bounded = companions || Double.isFinite(ceiling);
    Interval interval = Interval.ofMean(weighed.values(), mean, nature.signed(), bounded);
    double sd = plain.values().standardError(plainMean.value()) * Math.sqrt(plain.values().size());
    influences = exact || !Double.isFinite(mean) ? new double[count] : terms.influences(mean);
    point =
        new Point(
            known.n(),
            count,
            statuses.count(Status.ROUNDING),
            statuses.count(Status.UNRESOLVED),
            statuses.count(Status.FAILED),
            mean,
            Math.max(nature.signed() ? -ceiling : 0, interval.low() - span.doubt()),
            Math.min(Math.max(ceiling, mean), interval.high() + span.doubt()),
            plain.quantile(Sorted.MIDDLE),
            plain.quantile(Sorted.LOWER),
            plain.quantile(Sorted.UPPER),
            plain.span(Sorted::geometricMean).established(),
            known.expected(),
            known.tail(),
            known.nextEigenvalue(),
            plainMean.established(),
            Readings.established(sd, values.doubtOfDeviation()),
            Math.max(Math.abs(span.low()), Math.abs(span.high())),
            Double.isFinite(mean)
                ? scatter(weighed.values(), mean, span.doubt())
                : Scatter.UNKNOWN);
  }

  /** The summary. */
  public Point point() {
    return point;
  }

  /** The sample of the magnitudes of a signed metric's values, by which methods are ranked. */
  public static Sample ofMagnitudes(Nature nature, int n, int count, Iterable<Observation> trials) {
    return new Sample(
        new Nature(nature.random(), false, nature.worstCase(), nature.exponential()),
        new Known(n, count),
        count,
        Iterables.transform(
            trials,
            t -> new Observation(t.repetition(), t.status(), Math.abs(t.value()), t.error())));
  }

  private Scatter scatter(Sorted terms, double mean, double doubt) {
    double allDoubt = doubt + Observation.ACCURACY * Math.abs(mean);
    if (exact) {
      return new Scatter(0, 0, 0, allDoubt);
    }
    double variance = terms.size() < 2 ? Double.NaN : 0;
    for (double influence : influences) {
      variance += influence * influence;
    }
    return new Scatter(terms.standardError(mean), terms.skew(mean), Math.sqrt(variance), allDoubt);
  }
}
