package org.quadbench.statistics;

import java.util.List;
import org.quadbench.report.Curve.Point;

/**
 * What random draws at some sizes say about their exact means. Measured means that fall short may
 * only lack a rare large error, so such a gap has to survive every sign of a tail.
 */
enum Evidence {
  /** The gap is one that chance makes. */
  FITS,
  /** The gap is too large to agree, and too small to refute. */
  BORDERLINE,
  /** Rare values that were not drawn could make the gap. */
  TAIL,
  /**
   * The gap is beyond chance, but a narrow peak of the integrand that no node hit would make it.
   */
  PEAK,
  /** Neither chance nor a tail makes the gap. */
  REFUTES;

  /** The chance of a gap of three standard errors. */
  private static final double USUAL = 0.0027;

  /** A mean with more skewness than this has too few draws from its tail to refute. */
  private static final double SKEWED = 0.15;

  /** A mean with more skewness than this rests on a few draws. */
  private static final double DOMINATED = 0.5;

  /** An interval that reaches this many times as far up as down has found a heavy tail. */
  private static final double LOPSIDED = 2;

  /** Draws of an integrand's error that fall this far short may not have met its peak at all. */
  private static final double FAR_SHORT = 0.5;

  /** Values that R draws never showed have a chance below this over R, but for e^−10. */
  private static final double UNSEEN = 10;

  /**
   * Weighs sizes with a measured and an exact mean.
   *
   * @param chance how rare a gap must be to refute
   */
  static Evidence of(List<Point> points, Nature nature, double chance) {
    return nature.signed() ? ofSigned(points, chance) : ofRatio(points, nature, chance);
  }

  private static Evidence ofRatio(List<Point> points, Nature nature, double chance) {
    Pooled pooled = Pooled.of(points);
    // Even tame draws may lack values that are this rare, and that are 0 or twice the mean.
    double unseen = Math.min(1, UNSEEN / (double) pooled.draws());
    Interval usual = pooled.interval(USUAL);
    if (usual.low() > 1) {
      Pooled lowered = Pooled.of(points, p -> ratio(p) * (1 - unseenBelow(p)));
      return lowered.interval(chance).low() * (1 - unseen) > 1 ? REFUTES : BORDERLINE;
    }
    if (!(usual.high() < 1)) {
      return FITS;
    }
    if (Math.abs(pooled.skew()) > SKEWED || (!nature.worstCase() && pooled.ratio() < FAR_SHORT)) {
      return TAIL;
    }
    // A size that may hide a tail is credited with its exact mean.
    Pooled credited = Pooled.of(points, p -> mayHideTail(p) ? Math.max(1, ratio(p)) : ratio(p));
    if (credited.interval(chance).high() * (1 + unseen) < 1) {
      // Two nodes on a kernel's peak at most double a worst-case error. An integrand has no such
      // bound.
      return nature.worstCase() ? REFUTES : PEAK;
    }
    return points.stream().anyMatch(Evidence::mayHideTail) ? TAIL : BORDERLINE;
  }

  /** Stouffer's sum of each size's gap in standard errors, since an exact mean may be 0. */
  private static Evidence ofSigned(List<Point> points, double chance) {
    double all = 0;
    double sound = 0;
    double skew = 0;
    for (Point point : points) {
      double gap = point.mean() - point.expected();
      double t = gap == 0 ? 0 : gap / (point.scatter().error() + point.scatter().doubt());
      double z =
          Quantiles.normalised(Pooled.unskewed(t, point.scatter().skew()), point.repetitions() - 1);
      all += z;
      sound += mayHideTail(point) ? 0 : z;
      skew += point.scatter().skew() / points.size();
    }
    double scale = Math.sqrt(points.size());
    if (!(Math.abs(all) > scale * Quantiles.normal(1 - USUAL / 2))) {
      return FITS;
    }
    boolean tailed = -skew * Math.signum(all) > SKEWED / 2;
    if (!tailed && sound * Math.signum(all) > scale * Quantiles.normal(1 - chance / 2)) {
      return PEAK;
    }
    return tailed || points.stream().anyMatch(Evidence::mayHideTail) ? TAIL : BORDERLINE;
  }

  /** Whether the true means may be far from the measured ones. */
  boolean isOpen() {
    return this == TAIL || this == PEAK;
  }

  private static double ratio(Point point) {
    return point.mean() / point.expected();
  }

  /** Whether the draws are too few, too alike or too lopsided to rule out a rare large value. */
  static boolean mayHideTail(Point point) {
    return point.repetitions() < Interval.FEWEST_DRAWS
        || isLumped(point)
        || point.meanHigh() - point.mean() > LOPSIDED * (point.mean() - point.meanLow())
        || Math.abs(point.scatter().skew()) > DOMINATED;
  }

  /**
   * The share of the mean that rare small values could take away, where there are signs of them.
   */
  private static double unseenBelow(Point point) {
    return isLumped(point) || point.scatter().skew() < -SKEWED
        ? Math.min(1, UNSEEN / (double) point.repetitions())
        : 0;
  }

  /** Draws that are all equal say nothing of a rare other value. */
  private static boolean isLumped(Point point) {
    return !(point.scatter().error() > point.scatter().doubt());
  }
}
