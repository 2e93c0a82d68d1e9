package org.quadbench.metrics.integrands;

/**
 * What an integrand has on one axis.
 *
 * @param a the difficulty
 * @param u the place of a peak or kink
 * @param jump f is 0 where t is above it; infinite if there is no jump
 */
record Factor(Axis axis, double a, double u, double jump) {
  Factor(Axis axis, double a, double u) {
    this(axis, a, u, Double.POSITIVE_INFINITY);
  }

  /** The error in a·(t − u), beyond a few ε of its own size. */
  double blur() {
    return a * (axis.blur() + Axis.EPSILON * u);
  }
}
