package org.quadbench.metrics.integrands;

import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.NotApplicable;

/** Integrals against a marginal, by the double-exponential rule (Takahasi and Mori 1974). */
final class TanhSinh {
  /** At this abscissa a node is 1e-275 of the width from its end. */
  private static final int REACH = 6;

  private static final int MOST_HALVINGS = 12;

  private TanhSinh() {}

  /**
   * ∫ f dω to a few ε·∫|f| dω, for an f that is smooth between the kinks.
   *
   * @throws NotApplicable if the rule does not converge that far
   */
  static double mean(DoubleUnaryOperator f, List<Double> kinks, Marginal marginal) {
    double[] cuts = cuts(kinks, marginal);
    Precision wide = Precision.DOUBLE_DOUBLE;
    Real mass = wide.real(0);
    Real sum = wide.real(0);
    double size = 0;
    double previous = Double.NaN;
    for (int level = 0; level <= MOST_HALVINGS; level++) {
      DoubleStream.Builder nodes = DoubleStream.builder();
      DoubleStream.Builder masses = DoubleStream.builder();
      for (int piece = 0; piece + 1 < cuts.length; piece++) {
        addLevel(level, cuts[piece], cuts[piece + 1], marginal, nodes, masses);
      }
      double[] values = nodes.build().map(f).toArray();
      double[] weights = masses.build().toArray();
      if (!DoubleStream.concat(Arrays.stream(values), Arrays.stream(weights))
          .allMatch(Double::isFinite)) {
        break;
      }
      Reals w = wide.of(weights);
      mass = mass.plus(w.sum().get(0));
      sum = sum.plus(w.dot(wide.of(values)).get(0));
      size += w.dot(wide.of(values).abs()).at(0);
      // Dividing by the rule's own mass cancels the rounding of the density's constant.
      double mean = sum.dividedBy(mass).doubleValue();
      // A halving doubles the digits, so that agreement to 13 leaves only rounding.
      if (level >= 4
          && Math.abs(mean - previous) <= 1e-13 * size / mass.doubleValue()
          && Math.abs(mass.scalb(-level).doubleValue() - 1) < 1e-9
          && negligibleAtEnds(marginal)) {
        return mean;
      }
      previous = mean;
    }
    throw new NotApplicable("has no integral to double precision under this measure");
  }

  /** Adds the nodes at odd multiples of the step 2^−level, with weights over that step. */
  private static void addLevel(
      int level,
      double from,
      double to,
      Marginal marginal,
      DoubleStream.Builder nodes,
      DoubleStream.Builder masses) {
    int last = REACH << level;
    int stride = level == 0 ? 1 : 2;
    for (int k = stride - 1 - last; k <= last; k += stride) {
      double t = Math.scalb((double) k, -level);
      double odds = StrictMath.exp(Math.PI * StrictMath.sinh(t));
      double left = (to - from) / (1 + 1 / odds);
      double right = (to - from) / (1 + odds);
      double x = k < 0 ? from + left : to - right;
      double density =
          marginal.density(x, from - marginal.lower() + left, marginal.upper() - to + right);
      if (density > 0) {
        // A node that rounds onto a cut would take the value on the wrong side of a jump.
        nodes.add(Math.max(Math.nextUp(from), Math.min(Math.nextDown(to), x)));
        masses.add(Math.PI * StrictMath.cosh(t) * (left / (to - from)) * right * density);
      }
    }
  }

  /** Whether the mass nearer to an end than any node, about density times distance, is nothing. */
  private static boolean negligibleAtEnds(Marginal marginal) {
    double near = 1e-275;
    double width = marginal.upper() - marginal.lower();
    return (Double.isInfinite(marginal.lower())
            || near * marginal.density(marginal.lower(), near, width) < 1e-17)
        && (Double.isInfinite(marginal.upper())
            || near * marginal.density(marginal.upper(), width, near) < 1e-17);
  }

  /** The ends and the kinks. An infinite end gives way to cuts at doubling distances. */
  private static double[] cuts(List<Double> kinks, Marginal marginal) {
    TreeSet<Double> cuts = new TreeSet<>();
    for (double end : new double[] {marginal.lower(), marginal.upper()}) {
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
          && marginal.density(x, x - marginal.lower(), marginal.upper() - x) > 0);
    }
    kinks.stream().filter(x -> x > cuts.first() && x < cuts.last()).forEach(cuts::add);
    return cuts.stream().mapToDouble(x -> x + 0.0).distinct().toArray();
  }
}
