package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Nodes;

/** Quadrature and statistics that owe nothing to the kernels. */
public final class Numerical {
  private static final GaussIntegrator LEGENDRE = new GaussIntegratorFactory().legendre(16);

  private Numerical() {}

  /** A composite Gauss–Legendre rule for dx, with {@code panels} between each two breaks. */
  static Nodes rule(int panels, double... breaks) {
    int each = LEGENDRE.getNumberOfPoints();
    double[] x = new double[(breaks.length - 1) * panels * each];
    double[] w = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      int piece = i / each / panels;
      double width = (breaks[piece + 1] - breaks[piece]) / panels;
      x[i] = breaks[piece] + width * (i / each % panels + (1 + LEGENDRE.getPoint(i % each)) / 2);
      w[i] = width * LEGENDRE.getWeight(i % each) / 2;
    }
    return Nodes.onLine(x).withWeights(w);
  }

  /** The same for a measure with a smooth density. */
  static Nodes rule(Marginal measure, int panels, double... breaks) {
    Nodes plain = rule(panels, breaks);
    double[] w = plain.weights().orElseThrow();
    for (int i = 0; i < w.length; i++) {
      double x = plain.point(i)[0];
      w[i] *= measure.density(x, x - measure.lower(), measure.upper() - x);
    }
    return plain.withWeights(w);
  }

  /** A rule for a whole measure: tanh-sinh on an interval, which allows singular ends. */
  static Nodes rule(Marginal measure) {
    if (Double.isInfinite(measure.lower())) {
      return rule(measure, 60, 14 * measure.quantile(0.16), 14 * measure.quantile(0.84));
    }
    double width = measure.upper() - measure.lower();
    double[] x = new double[1201];
    double[] w = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      double s = (i - 600) / 100.0;
      double fromLower = width / (1 + StrictMath.exp(-Math.PI * StrictMath.sinh(s)));
      double fromUpper = width / (1 + StrictMath.exp(Math.PI * StrictMath.sinh(s)));
      x[i] = measure.lower() + fromLower;
      w[i] =
          Math.PI
              * StrictMath.cosh(s)
              / 100
              * fromLower
              * fromUpper
              / width
              * measure.density(x[i], fromLower, fromUpper);
    }
    return Nodes.onLine(x).withWeights(w);
  }

  static double integral(Nodes rule, Reals values) {
    return values.dot(values.precision().of(rule.weights().orElseThrow())).at(0);
  }

  /** The sample mean is within 4.5 standard errors. */
  public static void assertMean(double expected, double[] sample) {
    double mean = Arrays.stream(sample).average().orElseThrow();
    double variance =
        Arrays.stream(sample).map(x -> (x - mean) * (x - mean)).average().orElseThrow();
    assertEquals(expected, mean, 4.5 * Math.sqrt(variance / sample.length) + 1e-12);
  }

  public static void assertRelative(double expected, double actual, double tolerance) {
    assertEquals(expected, actual, tolerance * Math.abs(expected));
  }

  /** |actual − exact| in units of ε·scale, where ε belongs to {@code precision}. */
  public static double error(Real actual, Real exact, Real scale, Precision precision) {
    return actual.minus(exact).dividedBy(scale).abs().doubleValue() / precision.epsilon();
  }
}
