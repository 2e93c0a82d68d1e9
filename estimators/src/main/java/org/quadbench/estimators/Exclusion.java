package org.quadbench.estimators;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.complex.Complex;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.spi.Spectrum;

/**
 * E_N(σ without σ_m) / E_N(σ), with E_N the elementary symmetric polynomial of all eigenvalues.
 *
 * <p>Include each index independently with odds tσ. The ratio is then the chance that m is left
 * out, given that N are in. With t chosen so that the count has mean N + ½, neither probability is
 * small, and both are Fourier coefficients of G(z) = Π (1 + tσz)/(1 + tσ): nothing underflows or
 * cancels.
 */
final class Exclusion {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;

  /** The tail's odds are at most 1/8, so this many terms of log(1 + tσz) reach 1e-17. */
  private static final int POWERS = 19;

  private final Spectrum spectrum;
  private final Real t;
  private final Complex[] circle;
  private final Complex[] terms;
  private final double total;

  Exclusion(Spectrum spectrum, int n) {
    this.spectrum = spectrum;
    int head = n + 8;
    double logT;
    do {
      head *= 2;
      logT = logScale(head, n + 0.5);
    } while (logT + log(spectrum.eigenvalue(head, WIDE)) > StrictMath.log(0.125));
    t = WIDE.real(logT).exp();
    double[] odds = IntStream.range(0, head).mapToDouble(m -> odds(m).doubleValue()).toArray();
    double[] powerSums = new double[POWERS + 1];
    for (int k = 1; k <= POWERS; k++) {
      powerSums[k] = spectrum.tail(head, k, WIDE).times(t.pow(k)).doubleValue();
    }
    // The count's variance is below its mean, so aliasing is negligible. An odd size avoids z = −1.
    int size = 2 * (int) (6 * Math.sqrt(n) + 16) + 1;
    circle = new Complex[size];
    Arrays.setAll(circle, j -> new Complex(0, 2 * Math.PI * j / size).exp());
    terms = new Complex[size];
    Arrays.setAll(
        terms, j -> generating(odds, powerSums, j).divide(circle[(int) ((long) j * n % size)]));
    total = Arrays.stream(terms).mapToDouble(Complex::getReal).reduce(0, Double::sum);
  }

  /** The ratio for this index. */
  Real of(int index) {
    Real odds = odds(index);
    double p = probability(odds.doubleValue());
    double sum = 0;
    for (int j = 0; j < terms.length; j++) {
      sum += terms[j].divide(circle[j].multiply(p).add(1 - p)).getReal();
    }
    return WIDE.real(sum / total).dividedBy(odds.plus(1));
  }

  /** tσ, which bounds the chance that this index or any later one is in, up to a small factor. */
  Real odds(int index) {
    return t.times(spectrum.eigenvalue(index, WIDE));
  }

  private Complex generating(double[] odds, double[] powerSums, int j) {
    Complex logTail = Complex.ZERO;
    for (int k = POWERS; k >= 1; k--) {
      logTail =
          logTail.add(
              circle[j * k % circle.length]
                  .subtract(1)
                  .multiply(powerSums[k] / (k % 2 == 1 ? k : -k)));
    }
    Complex product = logTail.exp();
    for (double x : odds) {
      double p = probability(x);
      product = product.multiply(circle[j].multiply(p).add(1 - p));
    }
    return product;
  }

  /** The log t at which the count has about this mean, by bisection. */
  private double logScale(int head, double mean) {
    double[] logs =
        IntStream.rangeClosed(0, head)
            .mapToDouble(m -> log(spectrum.eigenvalue(m, WIDE)))
            .toArray();
    double logTail = log(spectrum.tail(head, 1, WIDE));
    double low = -log(spectrum.tail(0, 1, WIDE)) - 1;
    double high = -logs[head] + 10;
    while (high - low > 1e-6) {
      double middle = (low + high) / 2;
      double count =
          StrictMath.exp(middle + logTail) / (1 + StrictMath.exp(middle + logs[head]) / 2);
      for (int m = 0; m < head; m++) {
        count += probability(StrictMath.exp(middle + logs[m]));
      }
      if (count < mean) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static double probability(double odds) {
    return 1 / (1 + 1 / odds);
  }

  /** The logarithm, with zero taken as a number too small to matter. */
  private static double log(Real x) {
    return Math.max(-1e8, x.roughLog());
  }
}
