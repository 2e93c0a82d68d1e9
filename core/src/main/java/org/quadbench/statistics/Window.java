package org.quadbench.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.quadbench.report.Curve.Point;

/**
 * The sizes over which a law is fitted to the magnitude of a statistic, by increasing N. The law is
 * a line through log |statistic| against log N or, if it is geometric, against N.
 */
record Window(List<Point> points, ToDoubleFunction<Point> statistic) {
  /** A curve bends if its slope changes by this share, and it leaves its chord by this factor. */
  private static final double BENT_SLOPE = 0.4;

  private static final double BENT_FACTOR = 3;

  /** All but those where the statistic is missing, zero or infinite, or the mean may be zero. */
  static Window usable(List<Point> points, ToDoubleFunction<Point> statistic) {
    Window all = new Window(points, statistic);
    // Where a signed metric's mean cannot be told from 0, its spread still counts.
    return all.where(
            p -> Double.isFinite(statistic.applyAsDouble(p)) && statistic.applyAsDouble(p) != 0)
        .where(p -> !Interval.mayBeZero(p) || all.isSpread(p));
  }

  int size() {
    return points.size();
  }

  Window where(Predicate<Point> test) {
    return new Window(points.stream().filter(test).toList(), statistic);
  }

  /** The upper half of the range of log N, or this many of the last sizes if that is more. */
  Window upperHalf(int fewest) {
    return where(
        p ->
            (long) p.n() * p.n() >= (long) first() * last()
                || p.n() >= points.get(Math.max(0, size() - fewest)).n());
  }

  int first() {
    return points.get(0).n();
  }

  int last() {
    return points.get(size() - 1).n();
  }

  /** Whether the statistic is the standard deviation there. */
  boolean isSpread(Point point) {
    return statistic.applyAsDouble(point) == point.sd();
  }

  Line line(boolean geometric) {
    return Line.through(abscissae(geometric), logarithms());
  }

  double[] abscissae(boolean geometric) {
    return points.stream().mapToDouble(p -> geometric ? p.n() : StrictMath.log(p.n())).toArray();
  }

  private double[] logarithms() {
    return points.stream().mapToDouble(statistic).map(y -> StrictMath.log(Math.abs(y))).toArray();
  }

  /**
   * A power law is the rule. The geometric model must fit far better than chance allows, over a
   * fall that is large; with an exponential spectrum and a steep fall, fitting no worse is enough.
   */
  boolean isGeometric(boolean exponential) {
    if (size() < 2) {
      return false;
    }
    Line power = line(false);
    Line geometric = line(true);
    if (exponential && power.slope() < -4 && geometric.residual() <= power.residual()) {
      return true;
    }
    int freedom = size() - 2;
    double span = StrictMath.log((double) last() / first());
    if (freedom < 2 || power.slope() > -1.5 || power.slope() * span > -StrictMath.log(30)) {
      return false;
    }
    double t = Quantiles.student(freedom, exponential ? 0.995 : 0.9995);
    return power.residual() > Math.max(4, 1 + t * t / freedom) * geometric.residual();
  }

  /**
   * Fits a parabola with the leading coefficient c, and takes two standard errors off |c|. Over a
   * width w its slope changes by 2cw, and it leaves its chord by cw²/4.
   */
  boolean bends(boolean geometric) {
    int m = size();
    if (m < 3) {
      return false;
    }
    double[] x = abscissae(geometric);
    double[] squares = Arrays.stream(x).map(at -> (at - x[0]) * (at - x[0])).toArray();
    // c is the slope of what a line leaves of y against what a line leaves of x².
    Line bow = Line.through(Line.residuals(x, squares), Line.residuals(x, logarithms()));
    double ofDraws =
        points.stream().mapToDouble(this::logError).filter(Double::isFinite).map(e -> e * e).sum();
    double variance = Math.max(ofDraws / m, bow.residual() / Math.max(1, m - 3));
    double c = Math.abs(bow.slope()) - 2 * Math.sqrt(variance / bow.spread());
    double width = x[m - 1] - x[0];
    return 2 * c * width > BENT_SLOPE * Math.abs(line(geometric).slope())
        && c * width * width / 4 > StrictMath.log(BENT_FACTOR);
  }

  /**
   * The standard error of the statistic's logarithm. A few large draws unsettle a mean or a
   * standard deviation, but not a median or a geometric mean. For those it is about 1.25 s/√R,
   * where the logarithms' spread s is their range from q10 to q90 over 2.56.
   */
  private double logError(Point point) {
    boolean ofMoments = statistic.applyAsDouble(point) == point.mean() || isSpread(point);
    return ofMoments
        ? point.scatter().logError()
        : 1.25
            / 2.56
            * StrictMath.log(point.q90() / point.q10())
            / Math.sqrt((double) point.repetitions());
  }
}
