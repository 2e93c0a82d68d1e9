package org.quadbench.kernels.sobolev;

import java.util.List;
import java.util.OptionalDouble;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Law;
import org.quadbench.vocabulary.EqualWeightMeans;
import org.quadbench.vocabulary.KnownLaws;

/** The mean wce2 of equal weights, Σ σ_m E(Σ_i φ_m(x_i)/N)² over all functions but the constant. */
record SobolevMeans(List<Sobolev> axes) implements EqualWeightMeans {
  @Override
  public OptionalDouble wce2(Law law, int n) {
    if (law.equals(KnownLaws.MIDPOINTS)) {
      return midpoints(n);
    }
    return law.equals(KnownLaws.PROJECTION_DPP) && axes.size() == 1
        ? OptionalDouble.of(projection(axes.get(0), n))
        : OptionalDouble.empty();
  }

  /** Π (1 + 2·weight·ζ(2s)/m^2s) − 1, with m points on each axis. */
  private OptionalDouble midpoints(int n) {
    double side = Math.rint(StrictMath.pow(n, 1.0 / axes.size()));
    if (StrictMath.pow(side, axes.size()) != n) {
      return OptionalDouble.empty();
    }
    double error = 0;
    for (Sobolev axis : axes) {
      double zeta = Zeta.tail(2 * axis.order(), 1, Precision.DOUBLE).doubleValue();
      error += (1 + error) * 2 * axis.weight() * zeta * StrictMath.pow(side, -2 * axis.order());
    }
    return OptionalDouble.of(error);
  }

  /**
   * E|Σ exp(2πi j x)|² = min(j, N) under the circular ensemble. That sum does not change when all
   * nodes rotate, so the correction for even N leaves its mean alone.
   */
  private static double projection(Sobolev axis, int n) {
    double sum = Zeta.tail(2 * axis.order(), n + 1L, Precision.DOUBLE).times(n).doubleValue();
    for (int j = n; j >= 1; j--) {
      sum += StrictMath.pow(j, 1 - 2 * axis.order());
    }
    return 2 * axis.weight() * sum / n / n;
  }
}
