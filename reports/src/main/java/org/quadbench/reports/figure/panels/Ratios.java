package org.quadbench.reports.figure.panels;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec.Curves;

/** The curves of a figure with {@code relative-to}: every statistic divided by something else. */
final class Ratios {
  private Ratios() {}

  /**
   * The curves as ratios, without rates. Those that have nothing to be divided by are left out, as
   * are such sizes, unless that would leave no curve at all.
   */
  static List<Curve> of(List<Curve> curves, Curves spec) {
    List<Curve> divisible =
        new ArrayList<>(Lists.transform(curves, curve -> ratio(curve, spec, false)));
    divisible.removeIf(curve -> curve.points().isEmpty());
    return divisible.isEmpty()
        ? curves.stream().map(curve -> ratio(curve, spec, true)).toList()
        : divisible;
  }

  private static Curve ratio(Curve curve, Curves spec, boolean everySize) {
    List<Curve.Point> points = new ArrayList<>();
    for (Curve.Point point : curve.points()) {
      double divisor = spec.divisor().map(reference -> reference.of(point)).orElse(Double.NaN);
      boolean divides = Double.isFinite(divisor) && divisor != 0;
      Curve.Comparison paired =
          spec.rival().flatMap(label -> curve.against(label, point.n())).orElse(null);
      if (paired != null) {
        points.add(divided(point, Double.NaN, paired.ratio(), paired.low(), paired.high()));
      } else if (divides || everySize) {
        double by = divides ? divisor : Double.NaN;
        double one = point.meanLow() / by;
        double other = point.meanHigh() / by;
        points.add(
            divided(point, by, point.mean() / by, Math.min(one, other), Math.max(one, other)));
      }
    }
    return new Curve(
        curve.name(), curve.signed(), points, Optional.empty(), curve.check(), List.of());
  }

  private static Curve.Point divided(
      Curve.Point point, double by, double mean, double low, double high) {
    return new Curve.Point(
        point.n(),
        point.repetitions(),
        point.rounding(),
        point.unresolved(),
        point.failed(),
        mean,
        low,
        high,
        point.median() / by,
        (by < 0 ? point.q90() : point.q10()) / by,
        (by < 0 ? point.q10() : point.q90()) / by,
        point.geometricMean() / Math.abs(by),
        point.expected() / by,
        point.tail() / by,
        point.nextEigenvalue() / by,
        point.sampleMean() / by,
        point.sd() / Math.abs(by),
        point.bound() / Math.abs(by),
        Curve.Scatter.UNKNOWN);
  }
}
