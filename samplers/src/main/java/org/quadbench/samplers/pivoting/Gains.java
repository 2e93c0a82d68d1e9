package org.quadbench.samplers.pivoting;

import java.util.Arrays;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.KernelValues;

/**
 * The gain |e(y)|/√r(y) of each candidate at one precision, between bounds that allow for rounding.
 * Here e is the embedding μ less its interpolant on the nodes, and r is the residual variance.
 */
final class Gains {
  private final Residuals residuals;
  private final double norm;

  /** A copy, since doubles are changed in place. */
  private Reals error;

  /** The integrals of the probes, which tell the size of the optimal weights. */
  private final double[] integrals = new double[Residuals.PROBES];

  private final double[] noise;
  private final double[] most;
  private int[] nodes = {};

  Gains(KernelValues kernel, Embedding embedding, Points candidates) {
    residuals = Residuals.of(kernel, candidates);
    norm = Math.sqrt(embedding.squaredNorm(Precision.DOUBLE).doubleValue());
    error = embedding.at(candidates).slice(0, candidates.size());
    noise = new double[candidates.size()];
    most = new double[candidates.size()];
  }

  Precision precision() {
    return residuals.precision();
  }

  int nodes() {
    return nodes.length;
  }

  /** The new node x brings a function f with the integral c = e(x)/f(x), and e loses c·f. */
  void add(int x) {
    residuals.add(x);
    Reals f = residuals.newest();
    Reals c = error.slice(x, x + 1).dividedBy(f.slice(x, x + 1));
    if (precision().equals(Precision.DOUBLE)) {
      Rows.add(Storage.high(error), -c.at(0), Storage.high(f), 0, f.size());
    } else {
      error = error.minus(f.times(c.get(0)));
    }
    Rows.add(integrals, c.at(0), residuals.newestShares(), 0, integrals.length);
    nodes = Arrays.copyOf(nodes, nodes.length + 1);
    nodes[nodes.length - 1] = x;
  }

  /**
   * The first candidate that may have the largest gain.
   *
   * @throws Imprecise if another may beat it by more than the tolerance
   */
  int best() {
    double[] e = Residuals.inDoubles(error);
    double[] r = residuals.all();
    residuals.noises(noise);
    // Rounding moves e(y) by this many times √noise(y).
    double doubt = Math.sqrt(residuals.unit()) * (norm + Rows.norm(integrals));
    upperBounds(e, doubt, r, noise, most);
    for (int node : nodes) {
      most[node] = 0;
    }
    int top = Rows.largest(most, 0);
    double assured = least(e[top], doubt, r[top], noise[top]);
    for (int i = 0; i < most.length; i++) {
      if (most[i] > assured) {
        assured = Math.max(assured, least(e[i], doubt, r[i], noise[i]));
      }
    }
    int first = 0;
    while (first < top && !(most[first] >= assured)) {
      first++;
    }
    if (!(most[top] > 0
        && most[top]
            <= (1 + Residuals.TOLERANCE) * least(e[first], doubt, r[first], noise[first]))) {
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

  private static double least(double e, double doubt, double r, double noise) {
    return Math.max(0, Math.abs(e) - doubt * Math.sqrt(noise)) / Math.sqrt(Math.max(0, r) + noise);
  }
}
