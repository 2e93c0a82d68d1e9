package org.quadbench.sphere;

import java.util.OptionalDouble;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.apache.commons.math3.special.Beta;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Law;
import org.quadbench.vocabulary.EqualWeightMeans;
import org.quadbench.vocabulary.KnownLaws;

/** The mean wce2 of equal weights on the two determinantal processes of the sphere. */
record EnsembleMeans(double smoothness, DistanceSpectrum spectrum) implements EqualWeightMeans {
  @Override
  public OptionalDouble wce2(Law law, int n) {
    int degrees = Harmonics.degree(n);
    if (law.equals(SphericalEnsemble.LAW)) {
      // Pairs at u = d²/4 are rarer than independent ones by the share (1 − u)^(N−1).
      return OptionalDouble.of(
          StrictMath.pow(4, smoothness - 1) * StrictMath.exp(Beta.logBeta(smoothness, n)));
    }
    return law.equals(KnownLaws.PROJECTION_DPP) && degrees * degrees == n
        ? OptionalDouble.of(harmonic(degrees))
        : OptionalDouble.empty();
  }

  /**
   * Σ_{l≥1} σ_l (2l+1)(N − c_l)/N², where c_l = ½∫H²P_l dt and H = Σ(2j+1)P_j over the N functions'
   * degrees. Past twice those degrees c_l is 0.
   */
  private double harmonic(int degrees) {
    double n = (double) degrees * degrees;
    int count = 2 * degrees;
    GaussIntegrator gauss = new GaussIntegratorFactory().legendre(count);
    double sum = n * spectrum.tail(count * count, 1, Precision.DOUBLE).doubleValue();
    for (int i = 0; i < count; i++) {
      double t = gauss.getPoint(i);
      double[] p = new double[count];
      double h = 0;
      for (int l = 0; l < count; l++) {
        p[l] = l == 0 ? 1 : l == 1 ? t : ((2 * l - 1) * t * p[l - 1] - (l - 1) * p[l - 2]) / l;
        h += l < degrees ? (2 * l + 1) * p[l] : 0;
      }
      // N is c_0, so N − c_l = ½∫H²(1 − P_l) dt, and nothing cancels.
      for (int l = 1; l < count; l++) {
        double sigma = spectrum.ofDegree(l, Precision.DOUBLE).doubleValue();
        sum += sigma * (2 * l + 1) * gauss.getWeight(i) / 2 * h * h * (1 - p[l]);
      }
    }
    return sum / (n * n);
  }
}
