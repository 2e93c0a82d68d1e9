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
    double factor = few(a, b) ? Double.NaN : StrictMath.exp(margin(a, b, 0.975));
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
    if (few(a, b)) {
      return comparison.ratio() * StrictMath.exp(margin(a, b, 0.995)) < 1;
    }
    boolean always = comparison.paired() && comparison.wins() == 1;
    return comparison.high() < 1 || always;
  }

  private static boolean few(Sample a, Sample b) {
    return Math.min(draws(a), draws(b)) < Interval.FEWEST_DRAWS;
  }

  private static boolean isClearOfZero(Point point) {
    boolean straddles = point.meanLow() < 0 && point.meanHigh() > 0;
    return point.mean() != 0 && !straddles && point.expected() != 0;
  }

  /** How far log |ratio| may be off, at this quantile, from the jackknife over repetitions. */
  private static double margin(Sample a, Sample b, double level) {
    int draws = Math.min(draws(a), draws(b));
    if (draws < 2) {
      return Double.NaN;
    }
    double meanA = a.point().mean();
    double meanB = b.point().mean();
    double variance = a.varianceAgainst(b);
    double doubt =
        Math.abs(a.point().scatter().doubt() / meanA)
            + Math.abs(b.point().scatter().doubt() / meanB);
    return Quantiles.student(Math.min(draws - 1, 10_000), level) * Math.sqrt(variance) + doubt;
  }

  private static int draws(Sample sample) {
    return sample.exact() ? Integer.MAX_VALUE : sample.size();
  }

  /** A fixed rule's one value meets every draw. Values that agree to six digits tie. */
  private static double wins(Sample a, Sample b) {
    long met = 0;
    long won = 0;
    long open = 0;
    Readings own = a.values();
    Readings others = b.values();
    boolean aFixed = a.exact();
    boolean bFixed = b.exact();
    for (int i = 0, j = 0, aSize = a.size(), bSize = b.size(); i < aSize && j < bSize; ) {
      int order = aFixed || bFixed ? 0 : a.repetition(i) - b.repetition(j);
      if (order == 0) {
        double lead =
            Math.abs(others.value(j)) * (1 - 2 * Reading.ACCURACY) - Math.abs(own.value(i));
        double error = own.error(i) + others.error(j);
        met++;
        if (error > 0 && !(Math.abs(lead) > error)) {
          open++;
        } else if (lead > 0) {
          won++;
        }
      }
      i += order <= 0 && (!aFixed || bFixed) ? 1 : 0;
      j += order >= 0 && !bFixed ? 1 : 0;
    }
    return (double) open <= OPEN_WINS * (double) met ? (double) won / (double) met : Double.NaN;
  }
}
