package org.quadbench.statistics;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Rate;

/**
 * Fits rates of convergence to points that come by increasing N. The default window is the upper
 * half of the range of log N. There is no rate if under two sizes are usable, or if the curve
 * bends.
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
    Window window = Window.usable(points, Point::mean).upperHalf(2);
    boolean geometric = window.isGeometric(nature.exponential());
    return isDominated(window.points())
            || Verdicts.missTail(window.points(), nature)
            || bends(points, Point::mean, geometric)
        ? Optional.empty()
        : over(window, points, geometric, line -> margin(line, window, geometric));
  }

  /** The rate of any statistic over the default window, without an interval. */
  public static Optional<Rate> fit(
      List<Point> points, ToDoubleFunction<Point> statistic, boolean geometric) {
    return bends(points, statistic, geometric)
        ? Optional.empty()
        : over(
            Window.usable(points, statistic).upperHalf(2), points, geometric, line -> Double.NaN);
  }

  /** The same over the sizes {@code from} to {@code to}, both included. */
  public static Optional<Rate> fit(
      List<Point> points, ToDoubleFunction<Point> statistic, boolean geometric, int from, int to) {
    Window window = Window.usable(points, statistic).where(p -> p.n() >= from && p.n() <= to);
    return window.bends(geometric)
        ? Optional.empty()
        : over(window, points, geometric, line -> Double.NaN);
  }

  /** Whether a statistic leaves the model over the default window, or the last three sizes. */
  public static boolean bends(
      List<Point> points, ToDoubleFunction<Point> statistic, boolean geometric) {
    return Window.usable(points, statistic).upperHalf(3).bends(geometric);
  }

  /**
   * Whether a statistic falls geometrically over the default window, as the spectrum's tail may.
   */
  public static boolean fallsGeometrically(List<Point> points, ToDoubleFunction<Point> statistic) {
    boolean exponential = Window.usable(points, Point::tail).upperHalf(2).isGeometric(false);
    return Window.usable(points, statistic).upperHalf(2).isGeometric(exponential);
  }

  private static Optional<Rate> over(
      Window window, List<Point> all, boolean geometric, ToDoubleFunction<Line> marginOf) {
    if (window.size() < 2 || isFlat(window)) {
      return Optional.empty();
    }
    Line line = window.line(geometric);
    double slope = line.slope();
    double margin = marginOf.applyAsDouble(line);
    return Optional.of(
        new Rate(
            geometric,
            slope,
            slope - margin,
            slope + margin,
            line.intercept(),
            window.first(),
            window.last(),
            window.size() < all.size()));
  }

  /**
   * Whether every draw gave about one value, as when no node has met the integrand's support. Good
   * estimates of an integral are about equal too, but their spread still has its rate.
   */
  private static boolean isFlat(Window window) {
    List<Point> points = window.points();
    double level = points.get(0).mean();
    return points.stream()
            .allMatch(
                p -> p.repetitions() > 1 && Math.abs(p.median() - level) <= FLAT * Math.abs(level))
        && !points.stream().allMatch(window::isSpread);
  }

  /** Whether most means have no upper limit and rest on a draw or two, as an infinite one does. */
  private static boolean isDominated(List<Point> window) {
    long open = window.stream().filter(p -> p.meanHigh() == Double.POSITIVE_INFINITY).count();
    return 2 * open > window.size()
        && window.stream().mapToDouble(p -> p.scatter().skew()).sum() > DOMINATED * window.size();
  }

  /**
   * Half the width of the interval for the slope of the true means. The slope is Σ a_i log mean_i
   * and sizes are drawn independently, so its variance is Σ a_i² Var(log mean_i).
   */
  private static double margin(Line line, Window window, boolean geometric) {
    double[] x = window.abscissae(geometric);
    double variance = 0;
    double unsteadiness = 0;
    double doubt = 0;
    for (int i = 0; i < x.length; i++) {
      Point point = window.points().get(i);
      double a = line.weight(x[i]);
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
}
