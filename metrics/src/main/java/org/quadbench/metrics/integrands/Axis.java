package org.quadbench.metrics.integrands;

import java.math.BigDecimal;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;

/**
 * One axis of a measure, seen in an integrand's own coordinate t. A bounded axis is stretched onto
 * the integrand's interval [from, 1]; on any other, t is x.
 */
record Axis(Marginal marginal, double from) {
  static final double EPSILON = Precision.DOUBLE.epsilon();

  /** The axes for an integrand that is defined on [from, 1]^d, with from 0 or −1. */
  static List<Axis> of(Measure measure, double from) {
    return measure.axes().stream().map(marginal -> new Axis(marginal, from)).toList();
  }

  boolean bounded() {
    return Double.isFinite(width());
  }

  boolean uniform() {
    return marginal instanceof Marginal.Uniform;
  }

  /** The lower end, in t. */
  double lower() {
    return bounded() ? from : marginal.lower();
  }

  /** The upper end, in t. */
  double upper() {
    return bounded() ? 1 : marginal.upper();
  }

  /** t at each x. */
  Reals own(Reals x) {
    if (!stretched()) {
      return x;
    }
    Precision precision = x.precision();
    Real width = precision.real(marginal.upper()).plus(-marginal.lower());
    return x.plus(-marginal.lower()).times(precision.real(1 - from).dividedBy(width)).plus(from);
  }

  /** The error in t from rounding a node and stretching it, beyond a relative ε. */
  double blur() {
    return stretched() ? EPSILON * (1 - from) * (3 + reach() / width()) : 0;
  }

  /**
   * 1 where t ≤ {@code jump}, and 0 elsewhere. The rounding of t could take a node across, so x is
   * compared with the jump's exact place. A node that is itself rounded, as a grid's midpoint is,
   * counts as on the jump if its rounding reaches that far.
   */
  Reals atMost(double jump, Reals x, boolean rounded) {
    double last = (stretched() ? lastBefore(jump) : jump) + (rounded ? 8 * EPSILON * reach() : 0);
    double[] inside = x.toDoubles();
    for (int i = 0; i < inside.length; i++) {
      inside[i] = inside[i] <= last ? 1 : 0;
    }
    return x.precision().of(inside);
  }

  /** The density of t, which lies {@code fromLower} and {@code fromUpper} from the ends. */
  double density(double t, double fromLower, double fromUpper) {
    if (!stretched()) {
      return marginal.density(t, fromLower, fromUpper);
    }
    double unit = width() / (1 - from);
    return unit
        * marginal.density(marginal.lower() + unit * fromLower, unit * fromLower, unit * fromUpper);
  }

  /** The largest double x whose exact t is at most this one. */
  private double lastBefore(double t) {
    BigDecimal lower = new BigDecimal(marginal.lower());
    BigDecimal exact =
        new BigDecimal(t)
            .subtract(new BigDecimal(from))
            .multiply(new BigDecimal(1 / (1 - from)))
            .multiply(new BigDecimal(marginal.upper()).subtract(lower))
            .add(lower);
    double nearest = exact.doubleValue();
    return new BigDecimal(nearest).compareTo(exact) <= 0 ? nearest : Math.nextDown(nearest);
  }

  /** The size of the nodes, which their rounding is in proportion to. */
  private double reach() {
    return bounded()
        ? Math.max(Math.abs(marginal.lower()), Math.abs(marginal.upper()))
        : Math.abs(marginal.quantile(0.01)) + Math.abs(marginal.quantile(0.99));
  }

  private boolean stretched() {
    return bounded() && (marginal.lower() != from || marginal.upper() != 1);
  }

  private double width() {
    return marginal.upper() - marginal.lower();
  }
}
