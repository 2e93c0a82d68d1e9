package org.quadbench.metrics.integrands;

import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.NotApplicable;

/** An integral along one axis, by the double-exponential rule (Takahasi and Mori 1974). */
final class TanhSinh {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;

  /** At this abscissa a node is 1e-275 of the width from its end. */
  private static final int REACH = 6;

  private static final int MOST_HALVINGS = 12;

  /** The relative step that measures how the density magnifies the rounding of its arguments. */
  private static final double NUDGE = 0x1p-40;

  private final Function<Reals, Evaluation> f;
  private final Axis axis;
  private final double jump;

  // Sums over the nodes so far, with weights over the step: of 1, f and |f|, and their errors.
  private Real mass = WIDE.real(0);
  private Real sum = WIDE.real(0);
  private double size;
  private double massError;
  private double sumError;

  private TanhSinh(Function<Reals, Evaluation> f, Factor factor) {
    this.f = f;
    axis = factor.axis();
    jump = factor.jump();
  }

  /**
   * ∫ f dω up to the factor's jump, for a function of t that is smooth between the kinks.
   *
   * @throws NotApplicable if the rule does not converge to about the rounding of doubles
   */
  static Approximation mean(Function<Reals, Evaluation> f, List<Double> kinks, Factor factor) {
    TanhSinh rule = new TanhSinh(f, factor);
    double[] cuts = rule.cuts(kinks);
    double previous = Double.NaN;
    for (int level = 0; level <= MOST_HALVINGS && rule.negligibleAtEnds(); level++) {
      for (int piece = 0; piece + 1 < cuts.length; piece++) {
        rule.add(level, cuts[piece], cuts[piece + 1]);
      }
      // Dividing by the rule's own mass cancels the rounding of the density's constant.
      double mass = rule.mass.doubleValue();
      double mean = mass > 0 ? rule.sum.dividedBy(rule.mass).doubleValue() : Double.NaN;
      double size = rule.size / mass;
      double error = (rule.sumError + Math.abs(mean) * rule.massError) / mass;
      // A halving doubles the digits, so that agreement to 11 or more leaves only rounding. A peak
      // that mostly underflows is seen by few nodes, and needs a finer step before it counts.
      if (level >= (size > 1e-100 ? 4 : 8)
          && Math.abs(mean - previous) <= Math.min(1e-13 * size + error, 1e-11 * size) + 1e-310
          && Math.abs(Math.scalb(mass, -level) - 1) < 1e-9
          && Double.isFinite(error)) {
        return Approximation.of(mean, error + 1e-310);
      }
      previous = mean;
    }
    throw noIntegral();
  }

  /** Adds one piece's nodes at odd multiples of the step 2^−level. */
  private void add(int level, double from, double to) {
    DoubleStream.Builder nodes = DoubleStream.builder();
    DoubleStream.Builder masses = DoubleStream.builder();
    DoubleStream.Builder errors = DoubleStream.builder();
    int last = REACH << level;
    int stride = level == 0 ? 1 : 2;
    for (int k = stride - 1 - last; k <= last; k += stride) {
      double s = Math.scalb((double) k, -level);
      double odds = StrictMath.exp(Math.PI * StrictMath.sinh(s));
      double left = (to - from) / (1 + 1 / odds);
      double right = (to - from) / (1 + odds);
      double t = k < 0 ? from + left : to - right;
      double fromLower = from - axis.lower() + left;
      double fromUpper = axis.upper() - to + right;
      double density = axis.density(t, fromLower, fromUpper);
      if (density > 0) {
        double width = Math.PI * StrictMath.cosh(s) * (left / (to - from)) * right;
        double nudged =
            axis.density(t * (1 + NUDGE), fromLower * (1 + NUDGE), fromUpper * (1 + NUDGE));
        nodes.add(t);
        masses.add(width * density);
        errors.add(
            width * (Axis.EPSILON * (2 * density + 2 * Math.abs(nudged - density) / NUDGE))
                + Double.MIN_VALUE * (1 + width));
      }
    }
    Reals w = finite(Precision.DOUBLE.of(masses.build().toArray()));
    if (w.size() == 0) {
      return;
    }
    Reals wError = Precision.DOUBLE.of(errors.build().toArray());
    mass = mass.plus(w.to(WIDE).sum().get(0));
    massError += wError.sum().at(0);
    if (to <= jump) {
      Evaluation at = f.apply(Precision.DOUBLE.of(nodes.build().toArray()));
      Reals sizes = finite(at.values()).abs();
      sum = sum.plus(finite(w.to(WIDE).dot(at.values().to(WIDE))).get(0));
      size += w.dot(sizes).at(0);
      sumError += wError.dot(sizes).at(0) + w.dot(at.rounding()).at(0);
    }
  }

  /** Whether the mass nearer to an end than any node, about density times distance, is nothing. */
  private boolean negligibleAtEnds() {
    double near = 1e-275;
    double width = axis.upper() - axis.lower();
    return (Double.isInfinite(axis.lower())
            || near * axis.density(axis.lower(), near, width) < 1e-17)
        && (Double.isInfinite(axis.upper())
            || near * axis.density(axis.upper(), width, near) < 1e-17);
  }

  /** The ends, the kinks and the jump. An infinite end gives way to cuts at doubling distances. */
  private double[] cuts(List<Double> kinks) {
    Marginal marginal = axis.marginal();
    TreeSet<Double> cuts = new TreeSet<>();
    for (double end : new double[] {axis.lower(), axis.upper()}) {
      if (Double.isFinite(end)) {
        cuts.add(end);
        continue;
      }
      double median = marginal.quantile(0.5);
      double step = marginal.quantile(end < 0 ? 0.1 : 0.9) - median;
      double x;
      do {
        x = median + step;
        cuts.add(x);
        step *= 2;
      } while (Math.abs(step) < 1e300
          && step != 0
          && marginal.density(x, x - marginal.lower(), marginal.upper() - x) > 0);
    }
    Stream.concat(kinks.stream(), Stream.of(jump))
        .filter(x -> x > cuts.first() && x < cuts.last())
        .forEach(cuts::add);
    return cuts.stream().mapToDouble(x -> x + 0.0).distinct().toArray();
  }

  private static Reals finite(Reals values) {
    if (!Arrays.stream(values.toDoubles()).allMatch(Double::isFinite)) {
      throw noIntegral();
    }
    return values;
  }

  private static NotApplicable noIntegral() {
    return new NotApplicable("has no integral to double precision under this measure");
  }
}
