package org.quadbench.statistics;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Rate;

/**
 * Fits rates of convergence to the magnitude of a statistic. Points come by increasing N. Those
 * with an unresolved or rounding value, whose statistic is zero or not finite, or whose mean may be
 * zero, are left out; a fit needs two that remain.
 */
public final class Rates {
  private Rates() {}

  /**
   * The rate of the mean over the default window, with the model that the points support.
   *
   * @param exponential whether the kernel's eigenvalues fall exponentially, which settles a close
   *     call between the models and no more
   */
  public static Optional<Rate> ofMeans(List<Point> points, boolean exponential) {
    List<Point> window = upperHalf(usable(points, Point::mean));
    if (window.size() < 2) {
      return Optional.empty();
    }
    boolean geometric = isGeometric(window, exponential);
    return over(window, Point::mean, geometric)
        .map(rate -> window.size() == 2 ? between(window.get(0), window.get(1), rate) : rate);
  }

  /** The rate of any statistic over the default window: the upper half of the range of log N. */
  public static Optional<Rate> fit(
      List<Point> points, ToDoubleFunction<Point> statistic, boolean geometric) {
    return over(upperHalf(usable(points, statistic)), statistic, geometric);
  }

  /** The rate of any statistic over the sizes {@code from} to {@code to}, both included. */
  public static Optional<Rate> fit(
      List<Point> points, ToDoubleFunction<Point> statistic, boolean geometric, int from, int to) {
    return over(
        usable(points, statistic).stream().filter(p -> p.n() >= from && p.n() <= to).toList(),
        statistic,
        geometric);
  }

  private static List<Point> usable(List<Point> points, ToDoubleFunction<Point> statistic) {
    return points.stream()
        .filter(p -> p.unresolved() == 0 && p.rounding() == 0)
        .filter(p -> !isNoise(p))
        .filter(p -> Double.isFinite(statistic.applyAsDouble(p)) && statistic.applyAsDouble(p) != 0)
        .toList();
  }

  /** Whether a signed metric's mean is 0, or cannot be told from it. */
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
  private static boolean isGeometric(List<Point> window, boolean exponential) {
    Line power = line(window, Point::mean, false);
    Line geometric = line(window, Point::mean, true);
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
      List<Point> window, ToDoubleFunction<Point> statistic, boolean geometric) {
    if (window.size() < 2) {
      return Optional.empty();
    }
    Line line = line(window, statistic, geometric);
    return Optional.of(
        new Rate(
            geometric,
            line.slope(),
            line.slope() - line.margin(),
            line.slope() + line.margin(),
            line.intercept(),
            window.get(0).n(),
            window.get(window.size() - 1).n()));
  }

  /** Two points leave no residual, so the interval is that of the lines through their intervals. */
  private static Rate between(Point a, Point b, Rate rate) {
    if (!(a.meanLow() >= 0 && b.meanLow() >= 0)) {
      return rate;
    }
    double run = abscissa(b, rate.geometric()) - abscissa(a, rate.geometric());
    return new Rate(
        rate.geometric(),
        rate.rate(),
        Math.min(rate.rate(), (StrictMath.log(b.meanLow()) - StrictMath.log(a.meanHigh())) / run),
        Math.max(rate.rate(), (StrictMath.log(b.meanHigh()) - StrictMath.log(a.meanLow())) / run),
        rate.intercept(),
        rate.from(),
        rate.to());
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
