package org.quadbench.samplers.pivoting;

import java.util.List;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;

/** Compares the gains |e(y)|/√r(y) of {@link Greedy}, between bounds that allow for rounding. */
final class Gains {
  private final Residuals residuals;
  private final double embeddingNorm;

  /** The integrals of the probes, which tell the size of the optimal weights. */
  private final double[] integrals = new double[Residuals.PROBES];

  private final double[] noise;
  private final double[] upper;

  Gains(Residuals residuals, double embeddingNorm) {
    this.residuals = residuals;
    this.embeddingNorm = embeddingNorm;
    noise = new double[residuals.size()];
    upper = new double[residuals.size()];
  }

  /** Takes in the integral of the last node's f. */
  void include(double integral) {
    double[] shares = residuals.pivots().get(residuals.pivots().size() - 1).shares();
    Rows.add(integrals, integral, shares, 0, shares.length);
  }

  /**
   * The first candidate that may have the largest gain, among those that are not yet nodes.
   *
   * @throws Imprecise if another may beat it by more than the tolerance
   */
  int argmax(Reals error, List<Integer> nodes) {
    double[] e = Residuals.inDoubles(error);
    double[] r = residuals.all();
    residuals.noises(noise);
    // Rounding moves e(y) by this many times √noise(y).
    double doubt = Math.sqrt(residuals.unit()) * (embeddingNorm + Rows.norm(integrals));
    upperBounds(e, doubt, r, noise, upper);
    nodes.forEach(node -> upper[node] = 0);
    int top = 0;
    // The largest gain is at least this.
    double assured = 0;
    for (int i = 0; i < upper.length; i++) {
      if (upper[i] > assured) {
        top = upper[top] >= upper[i] ? top : i;
        assured = Math.max(assured, lowerBound(e[i], doubt, r[i], noise[i]));
      }
    }
    int first = 0;
    while (first < top && !(upper[first] >= assured)) {
      first++;
    }
    double gain = lowerBound(e[first], doubt, r[first], noise[first]);
    if (!(upper[top] > 0 && upper[top] <= (1 + Residuals.TOLERANCE) * gain)) {
      throw new Imprecise("the gains are lost in rounding");
    }
    return first;
  }

  private static void upperBounds(
      double[] e, double doubt, double[] r, double[] noise, double[] out) {
    for (int i = 0; i < out.length; i++) {
      double smallest = r[i] - noise[i];
      // max(smallest, 0), in a form that Java vectorises.
      double variance = 0.5 * (smallest + Math.abs(smallest));
      out[i] = (Math.abs(e[i]) + doubt * Math.sqrt(noise[i])) / Math.sqrt(variance);
    }
  }

  private static double lowerBound(double e, double doubt, double r, double noise) {
    return Math.max(0, Math.abs(e) - doubt * Math.sqrt(noise)) / Math.sqrt(Math.max(0, r) + noise);
  }
}
