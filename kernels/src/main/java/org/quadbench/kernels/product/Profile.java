package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.quadbench.kernels.axis.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;

/** A kernel on a line of the form P(u)·exp(c u), where u depends on t = |x − y| alone. */
public final class Profile {
  /** u = α t + β t². */
  public enum Variable {
    /** u = t. */
    DISTANCE(1, 0),
    /** u = t². It takes no polynomial. */
    SQUARE(0, 1),
    /** u = t − t², on a circle of length 1. It takes no exponential. */
    PERIODIC(1, -1);

    private final double alpha;
    private final double beta;

    Variable(double alpha, double beta) {
      this.alpha = alpha;
      this.beta = beta;
    }

    Reals of(Reals difference) {
      return switch (this) {
        case DISTANCE -> difference.abs();
        case SQUARE -> difference.square();
        case PERIODIC -> difference.abs().minus(difference.square());
      };
    }
  }

  /** c, and the coefficients of P from the constant on; none stands for P = 1. */
  public record Constants(Real rate, List<Real> polynomial) {}

  private final Variable variable;
  private final Cached<Constants> constants;
  private final double rate;

  /** P in doubles, with zeros up to degree 4. */
  private final double[] rounded;

  private final int terms;
  private final double[][] parts;

  public Profile(Variable variable, Function<Precision, Constants> formula) {
    this.variable = variable;
    constants = new Cached<>(formula);
    Constants c = constants.at(Precision.DOUBLE);
    rate = c.rate().doubleValue();
    terms = c.polynomial().size();
    double[] p = c.polynomial().stream().mapToDouble(Real::doubleValue).toArray();
    rounded = Arrays.copyOf(p, Math.max(5, terms));
    Reals wide =
        Precision.DOUBLE_DOUBLE.of(
            constants.at(Precision.DOUBLE_DOUBLE).polynomial().toArray(Real[]::new));
    parts = new double[][] {Storage.high(wide), Storage.low(wide)};
  }

  /** The high and the low parts of P's coefficients in double-doubles. */
  double[][] parts() {
    return parts;
  }

  Variable variable() {
    return variable;
  }

  Constants constants(Precision precision) {
    return constants.at(precision);
  }

  boolean damped() {
    return variable != Variable.PERIODIC;
  }

  boolean hasPolynomial() {
    return terms > 0;
  }

  /** out_j += c u(x, y_j) for {@code from} ≤ j < {@code to}. */
  void addExponent(double x, double[] y, int from, int to, double[] out) {
    double linear = rate * variable.alpha;
    double quadratic = rate * variable.beta;
    for (int j = from; j < to; j++) {
      double t = Math.abs(y[j] - x);
      out[j] += (linear + quadratic * t) * t;
    }
  }

  /** out_j *= P(u(x, y_j)). Java vectorises only the loops that have no loop inside. */
  void multiply(double x, double[] y, int from, int to, double[] out) {
    if (terms > 5) {
      multiplyByAny(x, y, from, to, out);
    } else if (terms > 3) {
      multiplyByQuartic(x, y, from, to, out);
    } else if (terms > 0) {
      multiplyByQuadratic(x, y, from, to, out);
    }
  }

  private void multiplyByQuadratic(double x, double[] y, int from, int to, double[] out) {
    double beta = variable.beta;
    double c0 = rounded[0];
    double c1 = rounded[1];
    double c2 = rounded[2];
    for (int j = from; j < to; j++) {
      double t = Math.abs(y[j] - x);
      double u = t + beta * t * t;
      out[j] *= (c2 * u + c1) * u + c0;
    }
  }

  private void multiplyByQuartic(double x, double[] y, int from, int to, double[] out) {
    double beta = variable.beta;
    double c0 = rounded[0];
    double c1 = rounded[1];
    double c2 = rounded[2];
    double c3 = rounded[3];
    double c4 = rounded[4];
    for (int j = from; j < to; j++) {
      double t = Math.abs(y[j] - x);
      double u = t + beta * t * t;
      out[j] *= (((c4 * u + c3) * u + c2) * u + c1) * u + c0;
    }
  }

  private void multiplyByAny(double x, double[] y, int from, int to, double[] out) {
    for (int j = from; j < to; j++) {
      double t = Math.abs(y[j] - x);
      double u = t + variable.beta * t * t;
      double sum = 0;
      for (int k = terms - 1; k >= 0; k--) {
        sum = sum * u + rounded[k];
      }
      out[j] *= sum;
    }
  }
}
