package org.quadbench.kernels.values;

import com.google.common.primitives.Doubles;
import java.util.function.Function;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.spi.KernelValues;

/** A kernel on a line of the form P(u)·exp(c u), where u depends on t = |x − y| alone. */
public final class Profile implements AxisFactor {
  /** The polynomial 1 − t. */
  private static final DoubleDoubles ONE_MINUS = Storage.parts(Precision.DOUBLE_DOUBLE.of(1, -1));

  /** u = α t + β t². */
  private enum Variable {
    DISTANCE(1, 0),
    SQUARE(0, 1),
    PERIODIC(1, -1);

    private final double alpha;
    private final double beta;

    Variable(double alpha, double beta) {
      this.alpha = alpha;
      this.beta = beta;
    }
  }

  private final Variable variable;
  private final Cached<Real> rate;

  /** The coefficients of P from the constant on; none stands for P = 1. */
  private final Cached<Real[]> polynomial;

  /** c and P in doubles, with zeros up to degree 4, and P in double-doubles. */
  private final double roundedRate;

  private final double[] rounded;
  private final DoubleDoubles parts;

  private Profile(Variable variable, Function<Precision, Real> c, Function<Precision, Real[]> p) {
    this.variable = variable;
    rate = new Cached<>(c);
    polynomial = new Cached<>(p);
    roundedRate = rate.at(Precision.DOUBLE).doubleValue();
    rounded =
        Doubles.ensureCapacity(
            Precision.DOUBLE.of(polynomial.at(Precision.DOUBLE)).toDoubles(), 5, 0);
    parts = Storage.parts(Precision.DOUBLE_DOUBLE.of(polynomial.at(Precision.DOUBLE_DOUBLE)));
  }

  /** exp(c t²). */
  public static KernelValues bell(Function<Precision, Real> c) {
    return ProductValues.of(new Profile(Variable.SQUARE, c, precision -> new Real[0]));
  }

  /** P(t)·exp(c t). */
  public static KernelValues damped(Function<Precision, Real> c, Function<Precision, Real[]> p) {
    return ProductValues.of(new Profile(Variable.DISTANCE, c, p));
  }

  /** P(t − t²), on a circle of length 1. */
  public static KernelValues onCircle(Function<Precision, Real[]> p) {
    return ProductValues.of(new Profile(Variable.PERIODIC, precision -> precision.real(0), p));
  }

  @Override
  public boolean hasExponent() {
    return !periodic();
  }

  @Override
  public boolean periodic() {
    return variable == Variable.PERIODIC;
  }

  @Override
  public boolean gaussian() {
    return variable == Variable.SQUARE;
  }

  @Override
  public Parts at(Reals x, Reals y) {
    Reals t = x.minus(y);
    Reals u =
        switch (variable) {
          case DISTANCE -> t.abs();
          case SQUARE -> t.square();
          case PERIODIC -> t.abs().minus(t.square());
        };
    Real[] p = polynomial.at(u.precision());
    return new Parts(
        hasExponent() ? u.times(rate.at(u.precision())) : null,
        p.length > 0 ? u.polynomial(p) : null);
  }

  @Override
  public void multiply(Reals x, int i, Reals y, RowChunk chunk) {
    chunk.setDifference(y, x, i);
    if (gaussian()) {
      chunk.u.multiply(chunk.u, chunk.count);
    } else {
      chunk.u.abs(chunk.count);
    }
    if (periodic()) {
      chunk.term.setPolynomial(ONE_MINUS, chunk.u, chunk.count);
      chunk.u.multiply(chunk.term, chunk.count);
    } else {
      chunk.timesExp(rate.at(Precision.DOUBLE_DOUBLE));
    }
    if (parts.hi().length > 0) {
      chunk.timesPolynomial(parts);
    }
  }

  @Override
  public void addExponent(double x, double[] y, int from, int to, double[] out) {
    double linear = roundedRate * variable.alpha;
    double quadratic = roundedRate * variable.beta;
    for (int j = from; j < to; j++) {
      double t = Math.abs(y[j] - x);
      out[j] += (linear + quadratic * t) * t;
    }
  }

  /** Java vectorises only the loops that have no loop inside. */
  @Override
  public void multiply(double x, double[] y, int from, int to, double[] out) {
    int terms = parts.hi().length;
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
      for (int k = rounded.length - 1; k >= 0; k--) {
        sum = sum * u + rounded[k];
      }
      out[j] *= sum;
    }
  }
}
