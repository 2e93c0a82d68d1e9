package org.quadbench.statistics;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.quadbench.report.Curve.Point;

/**
 * The mean of term/exact mean over all the draws of some sizes.
 *
 * @param error its standard error
 * @param skew its skewness
 * @param doubt the most that the errors of the values themselves can move it
 */
record Pooled(double ratio, double error, double skew, double doubt, long draws) {

  /** Of sizes whose exact mean is not 0. */
  static Pooled of(List<Point> points) {
    return of(points, point -> point.mean() / point.expected());
  }

  /** The same, with each size's draws moved so that their ratio is the given one. */
  static Pooled of(List<Point> points, ToDoubleFunction<Point> ratioOf) {
    long draws = points.stream().mapToLong(Point::repetitions).sum();
    double ratio = 0;
    double doubt = 0;
    for (Point point : points) {
      double share = (double) point.repetitions() / (double) draws;
      ratio += share * ratioOf.applyAsDouble(point);
      doubt += share * point.scatter().doubt() / Math.abs(point.expected());
    }
    // Each size's Σ d² and Σ d³ about its own mean, moved to the pooled one.
    double squares = 0;
    double cubes = 0;
    for (Point point : points) {
      double count = (double) point.repetitions();
      double error = count > 1 ? point.scatter().error() / point.expected() : 0;
      double own = error * error * count * (count - 1);
      double offset = ratioOf.applyAsDouble(point) - ratio;
      squares += own + count * offset * offset;
      cubes += point.scatter().skew() * own * Math.sqrt(own);
      cubes += offset * (3 * own + count * offset * offset);
    }
    double error = Math.sqrt(squares / (double) draws / (double) (draws - 1));
    double skew = squares == 0 ? 0 : cubes / squares / Math.sqrt(squares);
    return new Pooled(ratio, error, skew, doubt, draws);
  }

  /**
   * The interval that misses the true ratio with this chance. Hall's cubic (1992, "On the removal
   * of skewness by transformation") lengthens the side of the tail.
   */
  Interval interval(double chance) {
    if (draws < Interval.FEWEST_DRAWS) {
      return Interval.NONE;
    }
    double z = Quantiles.student(Math.min(draws - 1, 10_000), 1 - chance / 2);
    return new Interval(ratio - error * skewed(z) - doubt, ratio - error * skewed(-z) + doubt);
  }

  /** Student's t without its skewness s: t + s t²/3 + s² t³/27 + s/6. */
  static double unskewed(double t, double s) {
    return t * (1 + s * t / 3 + s * s * t * t / 27) + s / 6;
  }

  /** The inverse of {@link #unskewed}, in a form that holds at s = 0. */
  private double skewed(double z) {
    double root = StrictMath.cbrt(1 + skew * (z - skew / 6));
    return 3 * (z - skew / 6) / (1 + root + root * root);
  }
}
