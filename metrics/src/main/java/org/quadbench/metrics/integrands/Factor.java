package org.quadbench.metrics.integrands;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NotApplicable;

/**
 * What an integrand has on one axis.
 *
 * @param a the difficulty
 * @param u the place of a peak or kink
 * @param jump f is 0 where t is above it; infinite if there is no jump
 */
record Factor(Axis axis, double a, double u, double jump) {
  /**
   * One for each axis of the cube [from, 1]^d, from one value for all axes or one for each. The
   * first {@code jumps} axes end at their u.
   */
  static List<Factor> of(Kernel kernel, double from, List<Double> a, List<Double> u, int jumps) {
    List<Axis> axes = Axis.of(kernel.measure(), from);
    List<Factor> factors = new ArrayList<>();
    for (int j = 0; j < axes.size(); j++) {
      double difficulty = onAxis(j, axes.size(), "a", a);
      double place = onAxis(j, axes.size(), "u", u);
      factors.add(
          new Factor(axes.get(j), difficulty, place, j < jumps ? place : Double.POSITIVE_INFINITY));
    }
    return factors;
  }

  private static double onAxis(int j, int d, String name, List<Double> values) {
    if (values.size() != 1 && values.size() != d) {
      throw new NotApplicable(
          "has " + values.size() + " values of " + name + " for dimension " + d);
    }
    return values.get(j % values.size());
  }

  /** The error in a·(t − u), beyond a few ε of its own size. */
  double blur() {
    return a * (axis.blur() + Axis.EPSILON * u);
  }
}
