package org.quadbench.kernels.gaussian;

import org.apache.commons.math3.util.FastMath;
import org.quadbench.kernels.polynomial.Recurrence;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/**
 * Draws from the squares of the {@link HermiteBasis}, by rejection in z = x/unit.
 *
 * <p>The density is ψ², where ψ″ + Qψ = 0, Q = (R² − z²)/4 and R² = 4m + 2. Three bounds cover it.
 * ψ′² + Qψ² falls with |z| from at most E = √(m+1)/π, so ψ² ≤ E/Q. Everywhere ψ² ≤ 1/√2π (Indritz
 * 1961). And beyond R the function falls at least at the rate √−Q. The area under them grows like
 * log m, from 2.5 to 5 at m = 2000.
 */
record HermiteDraws(Recurrence recurrence, double unit) implements BasisDraws {
  private static final double CAP = 1 / Math.sqrt(2 * Math.PI);

  @Override
  public double[] draw(int m, Rng rng) {
    return new double[] {unit * (m == 0 ? rng.normal() : reject(m, rng))};
  }

  private double reject(int m, Rng rng) {
    double square = 4.0 * m + 2;
    double turning = Math.sqrt(square);
    double energy = Math.sqrt(m + 1.0) / Math.PI;
    double capFrom = Math.sqrt(square - 4 * energy / CAP);
    double capTo = turning + 1 / Math.sqrt(turning);
    double rate = Math.sqrt(capTo * capTo - square);
    double span = FastMath.log((turning + capFrom) / (turning - capFrom));
    double bulk = 2 * energy * span / turning;
    double flat = CAP * (capTo - capFrom);
    while (true) {
      double area = rng.uniform() * (bulk + flat + CAP / rate);
      double z;
      double bound;
      if (area < bulk) {
        z = turning - 2 * turning / (1 + FastMath.exp(span * area / bulk));
        bound = 4 * energy / (square - z * z);
      } else if (area < bulk + flat) {
        z = capFrom + (area - bulk) / CAP;
        bound = CAP;
      } else {
        double fallen = rng.uniform();
        z = capTo - FastMath.log(fallen) / rate;
        bound = CAP * fallen;
      }
      if (FastMath.log(rng.uniform() * bound / CAP)
          < recurrence.logSquare(m, unit * z) - z * z / 2) {
        return rng.nextLong() < 0 ? -z : z;
      }
    }
  }

  @Override
  public Features features(int[] indices) {
    return recurrence.features(indices);
  }
}
