package org.quadbench.reports.figure.panels;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Flag;

/**
 * The trials at one x of a curve, which is NaN if it is unknown.
 *
 * @param y the statistic that is shown
 * @param low the lower end of its band, or NaN
 */
record Stop(double x, double y, double low, double high, Curve.Point point) {
  private static final List<String> COUNTS =
      List.of("n", "repetitions", "established", "unresolved", "failed");

  static Stop of(double x, Curve.Point point, Curves spec) {
    double y = spec.statistic().of(point);
    return switch (spec.band()) {
      case QUANTILES -> new Stop(x, y, point.q10(), point.q90(), point);
      case INTERVAL -> new Stop(x, y, point.meanLow(), point.meanHigh(), point);
      case NONE -> new Stop(x, y, Double.NaN, Double.NaN, point);
    };
  }

  Xy at() {
    return new Xy(x, y);
  }

  /**
   * The columns of summary.csv, of which all but the counts may be ratios, and what that file
   * lacks.
   */
  Map<String, Double> numbers(Curves spec) {
    Map<String, Double> numbers = new LinkedHashMap<>();
    for (Map.Entry<String, ToDoubleFunction<Curve.Point>> column : Curve.Point.COLUMNS.entrySet()) {
      String suffix =
          spec.relativeTo().isEmpty() || COUNTS.contains(column.getKey()) ? "" : "_ratio";
      numbers.put(column.getKey() + suffix, column.getValue().applyAsDouble(point));
    }
    numbers.put("rounding", (double) point.rounding());
    if (!spec.x().equals(Facets.SIZE)) {
      numbers.put("x", x);
    }
    return numbers;
  }

  /** Whether it has a place on these axes. */
  boolean placed(Extent across, Extent up) {
    return across.admits(x) && up.admits(y);
  }

  /** Whether it is too large for the axis. */
  boolean above(Extent up) {
    return y > 0 && !up.admits(y);
  }

  /** Whether it has a band too, whose ends may have no place. */
  boolean banded(Extent across, Extent up) {
    return placed(across, up) && low <= high;
  }

  /** What is wrong here. */
  Set<Flag> flags(Extent across, Extent up) {
    Set<Flag> flags = EnumSet.allOf(Flag.class);
    flags.removeIf(flag -> !has(flag, up, placed(across, up) && low < high));
    return flags.isEmpty() && !placed(across, up) ? EnumSet.of(Flag.MISSING) : flags;
  }

  private boolean has(Flag flag, Extent up, boolean banded) {
    return switch (flag) {
      case ZERO -> !up.admits(y) && y == 0;
      case NEGATIVE -> !up.admits(y) && y < 0;
      case INFINITE -> above(up);
      case FAILED -> point.failed() > 0;
      case UNRESOLVED -> point.unresolved() > 0;
      case ROUNDING -> point.rounding() > 0;
      case OPEN_ABOVE -> banded && !up.admits(high);
      case OPEN_BELOW -> banded && !up.admits(low);
      case MISSING -> false;
    };
  }
}
