package org.quadbench.statistics;

import org.quadbench.report.Curve.Comparison;
import org.quadbench.report.Curve.Point;

/**
 * Compares two methods at one size, repetition by repetition. What they share in a repetition, such
 * as a bad node set, cancels; methods that share nothing lose nothing by it.
 */
final class Comparisons {
  /** Wins are counted if doubtful trials leave at most this share of them open. */
  private static final double OPEN_WINS = 0.01;

  private Comparisons() {}

  /** Sample a against sample b, whose method has this label. */
  static Comparison of(Sample a, Sample b, String label, boolean paired) {
    Point own = a.point();
    Point other = b.point();
    double ratio =
        isClearOfZero(own) && isClearOfZero(other) ? own.mean() / other.mean() : Double.NaN;
    double factor =
        draws(a, b) < Interval.FEWEST_DRAWS ? Double.NaN : StrictMath.exp(margin(a, b, 0.975));
    double nearer = Interval.heavy(other) ? 0 * ratio : ratio / factor;
    double farther = ratio * (Interval.heavy(own) ? Double.POSITIVE_INFINITY : factor);
    return new Comparison(
        own.n(),
        label,
        paired,
        ratio,
        Math.min(nearer, farther),
        Math.max(nearer, farther),
        wins(a, b));
  }

  /**
   * Whether a comparison of magnitudes shows sample a to be better. Too few draws for an interval
   * still show a lead that is far beyond their spread.
   */
  static boolean leads(Comparison comparison, Sample a, Sample b) {
    if (draws(a, b) < Interval.FEWEST_DRAWS) {
      return comparison.ratio() * StrictMath.exp(margin(a, b, 0.995)) < 1;
    }
    boolean always = comparison.paired() && comparison.wins() == 1;
    return comparison.high() < 1 || always;
  }

  private static boolean isClearOfZero(Point point) {
    return point.mean() != 0 && !Interval.mayBeZero(point);
  }

  /** How far log |ratio| may be off, at this quantile, from the jackknife over repetitions. */
  private static double margin(Sample a, Sample b, double level) {
    int draws = draws(a, b);
    if (draws < 2) {
      return Double.NaN;
    }
    double doubt = relativeDoubt(a.point()) + relativeDoubt(b.point());
    return Quantiles.student(Math.min(draws - 1, 10_000), level) * Math.sqrt(variance(a, b))
        + doubt;
  }

  private static double relativeDoubt(Point point) {
    return Math.abs(point.scatter().doubt() / point.mean());
  }

  /** The jackknife's variance of log |ratio|, which leaves out one repetition of both at a time. */
  private static double variance(Sample a, Sample b) {
    double variance = 0;
    for (int i = 0, j = 0; i < a.repetitions.length || j < b.repetitions.length; ) {
      int r = i < a.repetitions.length ? a.repetitions[i] : Integer.MAX_VALUE;
      int s = j < b.repetitions.length ? b.repetitions[j] : Integer.MAX_VALUE;
      double influence = (r <= s ? a.influences[i++] : 0) - (s <= r ? b.influences[j++] : 0);
      variance += influence * influence;
    }
    return variance;
  }

  /** Those of the smaller sample, where a fixed rule's value counts as any number. */
  private static int draws(Sample a, Sample b) {
    return Math.min(
        a.exact ? Integer.MAX_VALUE : a.repetitions.length,
        b.exact ? Integer.MAX_VALUE : b.repetitions.length);
  }

  /** A fixed rule's one value meets every draw. Values that agree to six digits tie. */
  private static double wins(Sample a, Sample b) {
    long met = 0;
    long won = 0;
    long open = 0;
    for (int i = 0, j = 0; i < a.repetitions.length && j < b.repetitions.length; ) {
      int order = a.exact || b.exact ? 0 : a.repetitions[i] - b.repetitions[j];
      if (order == 0) {
        double lead =
            Math.abs(b.values.value(j)) * (1 - 2 * Observation.ACCURACY)
                - Math.abs(a.values.value(i));
        double error = a.values.error(i) + b.values.error(j);
        met++;
        if (error > 0 && !(Math.abs(lead) > error)) {
          open++;
        } else if (lead > 0) {
          won++;
        }
      }
      i += order <= 0 && (!a.exact || b.exact) ? 1 : 0;
      j += order >= 0 && !b.exact ? 1 : 0;
    }
    return (double) open <= OPEN_WINS * (double) met ? (double) won / (double) met : Double.NaN;
  }
}
