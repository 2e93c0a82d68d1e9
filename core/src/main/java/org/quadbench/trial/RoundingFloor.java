package org.quadbench.trial;

import java.util.Arrays;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Status;

/**
 * Finds the worst-case errors that are due to rounding a rule to doubles, and say nothing of the
 * rule that was meant.
 *
 * <p>Rounding adds a term to wce2 that grows with its square. So the rule is scored again with
 * errors a thousand times as large, and a millionth of the rise is that term.
 */
final class RoundingFloor {
  private static final double MAGNIFIED = 0x1p10;

  private RoundingFloor() {}

  /**
   * Whether rounding explains a hundredth or more of a value. Where it would explain a million
   * times the value, the doubles must be exact, as those of a dyadic grid are.
   */
  static boolean explains(
      Rungs rungs, Estimator estimator, Rule rule, Metric metric, double value) {
    // The least error of any weights hardly moves with the nodes, and its weights were never found.
    if (rule.optimal() && rule.problem().leastError(rule.target()).isPresent()) {
      return false;
    }
    double power = 1 / metric.wce2Power().orElseThrow();
    double wce2 = StrictMath.pow(value, power);
    Workspace doubles = rungs.at(Precision.DOUBLE);
    // This allows for a kernel that magnifies the rounding of a node 2^22 times.
    if (wce2 > 0x1p-60 * square(doubles.norm(rule.target()) + doubles.reach(rule.weights()))) {
      return false;
    }
    Nodes shaken = shaken(rungs.nodes, rungs.kernel.measure());
    Outcome other = new Trials(shaken, 0).evaluate(rungs.kernel, estimator, rule.target(), metric);
    double added = (StrictMath.pow(other.value(), power) - wce2) / square(MAGNIFIED);
    return other.status() == Status.OK && added >= wce2 / 100 && added <= 1e6 * wce2;
  }

  /** A node that would leave the domain stays where it is. */
  private static Nodes shaken(Nodes nodes, Measure measure) {
    double[][] points = new double[nodes.size()][];
    for (int i = 0; i < points.length; i++) {
      double[] moved = shaken(nodes.point(i));
      points[i] = measure.contains(moved) ? moved : nodes.point(i);
    }
    Nodes moved = nodes.movedTo(Points.of(Precision.DOUBLE, points));
    return nodes.weights().map(RoundingFloor::shaken).map(moved::withWeights).orElse(moved);
  }

  /** Equal numbers stay equal, as they do when they are rounded. */
  private static double[] shaken(double[] values) {
    return Arrays.stream(values)
        .map(
            x -> x + MAGNIFIED * Math.ulp(x) * KernelRounding.noise(Double.doubleToLongBits(x)) / 2)
        .toArray();
  }

  private static double square(double x) {
    return x * x;
  }
}
