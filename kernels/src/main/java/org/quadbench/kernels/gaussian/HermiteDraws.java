package org.quadbench.kernels.gaussian;

import org.apache.commons.math3.util.FastMath;
import org.quadbench.kernels.polynomial.Recurrence;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/**
 * Draws from the squares of the {@link HermiteBasis}, by rejection in z = (x − mean)/unit.
 *
 * <p>The density is ψ², where ψ″ + Qψ = 0, Q = (R² − z²)/4 and R² = 4m + 2. Three bounds cover it.
 * ψ′² + Qψ² falls with |z| from at most E = √(m+1)/π, so ψ² ≤ E/Q. Everywhere ψ² ≤ 1/√2π (Indritz
 * 1961). And beyond R the function falls at least at the rate √−Q. The area under them grows like
 * log m, from 2.5 to 5 at m = 2000.
 */
record HermiteDraws(Recurrence recurrence, double mean, double unit) implements BasisDraws {
  private static final double CAP = 1 / Math.sqrt(2 * Math.PI);

  @Override
  public double[] draw(int m, Rng rng) {
    return new double[] {mean + unit * (m == 0 ? rng.normal() : reject(m, rng))};
  }

  /** The three bounds for one m: where they meet, and the areas under the first two. */
  private static final class Cover {
    /** They are kept, since at a low degree they cost more than the polynomial does. */
    static final Memo<Integer, Cover> OF_DEGREE = new Memo<>(Cover::new);

    final double square;
    final double turning;
    final double energy;
    final double capFrom;
    final double capTo;
    final double rate;
    final double span;
    final double bulk;
    final double flat;

    private Cover(int m) {
      square = 4.0 * m + 2;
      turning = Math.sqrt(square);
      energy = Math.sqrt(m + 1.0) / Math.PI;
      capFrom = Math.sqrt(square - 4 * energy / CAP);
      capTo = turning + 1 / Math.sqrt(turning);
      rate = Math.sqrt(capTo * capTo - square);
      span = FastMath.log((turning + capFrom) / (turning - capFrom));
      bulk = 2 * energy * span / turning;
      flat = CAP * (capTo - capFrom);
    }
  }

  private double reject(int m, Rng rng) {
    Cover c = Cover.OF_DEGREE.at(m);
    while (true) {
      double area = rng.uniform() * (c.bulk + c.flat + CAP / c.rate);
      double z;
      double bound;
      if (area < c.bulk) {
        z = c.turning - 2 * c.turning / (1 + FastMath.exp(c.span * area / c.bulk));
        bound = 4 * c.energy / (c.square - z * z);
      } else if (area < c.bulk + c.flat) {
        z = c.capFrom + (area - c.bulk) / CAP;
        bound = CAP;
      } else {
        double fallen = rng.uniform();
        z = c.capTo - FastMath.log(fallen) / c.rate;
        bound = CAP * fallen;
      }
      if (z * z / 2 < recurrence.logSquare(m, unit * z, rng.uniform() * bound / CAP)) {
        return rng.nextLong() < 0 ? -z : z;
      }
    }
  }
}
