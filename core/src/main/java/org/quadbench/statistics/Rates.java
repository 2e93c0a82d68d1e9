package org.quadbench.statistics;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Rate;

/**
 * Fits rates of convergence to the magnitude of a statistic. Points come by increasing N. Those
 * whose statistic is missing, zero or infinite, or whose mean may be zero, are left out; a fit
 * needs two that remain.
 */
public final class Rates {
  /** Random draws that change by less than this, within and between sizes, show no rate. */
  private static final double FLAT = 0.01;

  /** The skewness of a mean is near 1 if one draw makes it, and 1/√k if k equal draws do. */
  private static final double DOMINATED = 0.6;

  private Rates() {}

  /**
   * The rate of the mean over the default window, with the model that the points support and an
   * interval. There is none if the draws have missed the errors that make up the mean.
   */
  public static Optional<Rate> ofMeans(List<Point> points, Nature nature) {
    List<Point> window = upperHalf(usable(points, Point::mean));
    if (window.size() < 2
        || isFlat(window)
        || isDominated(window)
        || Verdicts.missTail(window, nature)) {
      return Optional.empty();
    }
    boolean geometric = isGeometric(window, Point::mean, nature.exponential());
    Line line = line(window, Point::mean, geometric);
    return Optional.of(rate(line, margin(line, window, geometric), geometric, window, points));
  }

  /**
   * The rate of any statistic, without an interval, over the default window: the upper half of the
   * range of log N.
   */
  public static Optional<Rate> fit(
      List<Point> points, ToDoubleFunction<Point> statistic, boolean geometric) {
    return over(upperHalf(usable(points, statistic)), points, statistic, geometric);
  }

  /** The same over the sizes {@code from} to {@code to}, both included. */
  public static Optional<Rate> fit(
      List<Point> points, ToDoubleFunction<Point> statistic, boolean geometric, int from, int to) {
    return over(
        usable(points, statistic).stream().filter(p -> p.n() >= from && p.n() <= to).toList(),
        points,
        statistic,
        geometric);
  }

  /**
   * Whether a statistic falls geometrically over the default window, as the spectrum's tail may.
   */
  public static boolean fallsGeometrically(List<Point> points, ToDoubleFunction<Point> statistic) {
    List<Point> window = upperHalf(usable(points, statistic));
    List<Point> tails = upperHalf(usable(points, Point::tail));
    return window.size() > 1
        && isGeometric(
            window, statistic, tails.size() > 1 && isGeometric(tails, Point::tail, false));
  }

  private static List<Point> usable(List<Point> points, ToDoubleFunction<Point> statistic) {
    return points.stream()
        .filter(p -> Double.isFinite(statistic.applyAsDouble(p)) && statistic.applyAsDouble(p) != 0)
        .filter(p -> !isNoise(p) || statistic.applyAsDouble(p) == p.sd())
        .toList();
  }

  /** Whether every draw gave about one value, as when no node has met the integrand's support. */
  private static boolean isFlat(List<Point> window) {
    double level = window.get(0).mean();
    return window.stream()
        .allMatch(
            p -> p.repetitions() > 1 && Math.abs(p.median() - level) <= FLAT * Math.abs(level));
  }

  /** Whether most means have no upper limit and rest on a draw or two, as an infinite one does. */
  private static boolean isDominated(List<Point> window) {
    long open = window.stream().filter(p -> p.meanHigh() == Double.POSITIVE_INFINITY).count();
    return 2 * open > window.size()
        && window.stream().mapToDouble(p -> p.scatter().skew()).sum() > DOMINATED * window.size();
  }

  /** Whether a signed metric's mean is 0, or cannot be told from it. Its spread still counts. */
  private static boolean isNoise(Point point) {
    return (point.meanLow() < 0 && point.meanHigh() > 0) || point.expected() == 0;
  }

  /** At least the last two points. */
  private static List<Point> upperHalf(List<Point> points) {
    int m = points.size();
    int from = 0;
    while (from < m - 2
        && (long) points.get(from).n() * points.get(from).n()
            < (long) points.get(0).n() * points.get(m - 1).n()) {
      from++;
    }
    return points.subList(from, m);
  }

  /**
   * A power law is the rule. The geometric model must fit far better than chance allows, over a
   * fall that is large; with an exponential spectrum and a steep fall, fitting no worse is enough.
   */
  private static boolean isGeometric(
      List<Point> window, ToDoubleFunction<Point> statistic, boolean exponential) {
    Line power = line(window, statistic, false);
    Line geometric = line(window, statistic, true);
    if (exponential && power.slope() < -4 && geometric.residual() <= power.residual()) {
      return true;
    }
    int freedom = window.size() - 2;
    double span = StrictMath.log((double) window.get(freedom + 1).n() / window.get(0).n());
    if (freedom < 2 || power.slope() > -1.5 || power.slope() * span > -StrictMath.log(30)) {
      return false;
    }
    double t = Quantiles.student(freedom, exponential ? 0.995 : 0.9995);
    return power.residual() > Math.max(4, 1 + t * t / freedom) * geometric.residual();
  }

  private static Optional<Rate> over(
      List<Point> window, List<Point> all, ToDoubleFunction<Point> statistic, boolean geometric) {
    // Good estimates of an integral are all about equal, and their spread still has its rate.
    boolean spread = window.stream().allMatch(p -> statistic.applyAsDouble(p) == p.sd());
    return window.size() < 2 || (isFlat(window) && !spread)
        ? Optional.empty()
        : Optional.of(rate(line(window, statistic, geometric), Double.NaN, geometric, window, all));
  }

  private static Rate rate(
      Line line, double margin, boolean geometric, List<Point> window, List<Point> all) {
    return new Rate(
        geometric,
        line.slope(),
        line.slope() - margin,
        line.slope() + margin,
        line.intercept(),
        window.get(0).n(),
        window.get(window.size() - 1).n(),
        window.size() < all.size());
  }

  /**
   * Half the width of the interval for the slope of the true means. The slope is Σ a_i log mean_i
   * and sizes are drawn independently, so its variance is Σ a_i² Var(log mean_i).
   */
  private static double margin(Line line, List<Point> window, boolean geometric) {
    double variance = 0;
    double unsteadiness = 0;
    double doubt = 0;
    for (Point point : window) {
      double a = line.weight(abscissa(point, geometric));
      double part = a * a * point.scatter().logError() * point.scatter().logError();
      variance += part;
      unsteadiness += part == 0 ? 0 : part * part / (double) (point.repetitions() - 1);
      doubt += Math.abs(a * point.scatter().doubt() / point.mean());
    }
    if (!(variance > 0 && Double.isFinite(variance))) {
      return variance + doubt;
    }
    // Welch and Satterthwaite's degrees of freedom.
    long freedom = Math.max(1, Math.round(Math.min(1000, variance * variance / unsteadiness)));
    return Quantiles.student(freedom, 0.975) * Math.sqrt(variance) + doubt;
  }

  private static Line line(
      List<Point> window, ToDoubleFunction<Point> statistic, boolean geometric) {
    return Line.through(
        window.stream().mapToDouble(p -> abscissa(p, geometric)).toArray(),
        window.stream().mapToDouble(statistic).map(y -> StrictMath.log(Math.abs(y))).toArray());
  }

  private static double abscissa(Point point, boolean geometric) {
    return geometric ? point.n() : StrictMath.log(point.n());
  }
}
