package org.quadbench.samplers.spectral;

import java.util.Arrays;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.measure.NumericalSpectrum;

/** The logarithms of the eigenvalues, which do not underflow. It is thread-safe. */
final class LogSpectrum {
  private final Spectrum spectrum;
  private double[] known = {};

  LogSpectrum(Spectrum spectrum) {
    this.spectrum = spectrum;
  }

  /** The number of eigenfunctions that can be had. */
  int length() {
    return NumericalSpectrum.length(spectrum);
  }

  /** log σ for the first {@code count} eigenvalues. */
  synchronized double[] first(int count) {
    if (count > known.length) {
      double[] longer = Arrays.copyOf(known, count);
      for (int m = known.length; m < count; m++) {
        longer[m] = spectrum.eigenvalue(m, Precision.DOUBLE).roughLog();
      }
      known = longer;
    }
    return Arrays.copyOf(known, count);
  }

  /** The logarithm of the sum of all the others. */
  double tail(int count) {
    return spectrum.tail(count, 1, Precision.DOUBLE).roughLog();
  }

  /** σ/(σ + λ), from log σ − log λ. */
  static double share(double logOdds) {
    return 1 / (1 + FastMath.exp(-logOdds));
  }

  /** log(a + b), from log a and log b. */
  static double sum(double logA, double logB) {
    return Math.max(logA, logB) + FastMath.log1p(FastMath.exp(-Math.abs(logA - logB)));
  }
}
