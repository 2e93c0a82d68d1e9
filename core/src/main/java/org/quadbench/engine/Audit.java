package org.quadbench.engine;

import java.util.OptionalDouble;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.statistics.Observation;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/**
 * One value, beside the same value from four times the bits or more.
 *
 * @param usual what a run gives
 * @param precise empty where no such precision establishes it: past the cap, or under a kernel that
 *     has only doubles
 */
public record Audit(Outcome usual, OptionalDouble precise) {

  /** Computes both. They share nothing but the nodes. */
  public static Audit of(
      Nodes nodes, Kernel kernel, Estimator estimator, Target target, Metric metric) {
    int[] bits = {Precision.DOUBLE.bits()};
    Metric watched =
        rule -> {
          bits[0] = Math.max(bits[0], rule.problem().precision().bits());
          return metric.score(rule);
        };
    Outcome usual = new Trials(nodes, 0).evaluate(kernel, estimator, target, watched);
    if (!kernel.precise() || !established(usual)) {
      return new Audit(usual, OptionalDouble.empty());
    }
    Outcome precise =
        new Trials(nodes, 0)
            .evaluate(kernel, estimator, target, metric, new Precision(4 * bits[0]));
    return new Audit(
        usual, established(precise) ? OptionalDouble.of(precise.value()) : OptionalDouble.empty());
  }

  /** Under an integrand's floor the value is still the best that there is. */
  private static boolean established(Outcome outcome) {
    return outcome.status() == Status.OK || outcome.status() == Status.ROUNDING;
  }

  /** Whether a value is as close to the precise one as {@code ok} promises. */
  public static boolean keepsPromise(double value, double precise) {
    return Math.abs(value - precise) <= Observation.ACCURACY * Math.abs(precise);
  }
}
