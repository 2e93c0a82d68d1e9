package org.quadbench.samplers.spectral;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.samplers.pivoting.Dilation;
import org.quadbench.samplers.pivoting.Residuals;

/**
 * The places that compete for one node in a sweep of the {@link VolumeChain}. The first is its old
 * place, and under the weights they are exchangeable.
 *
 * @param weights each point's density under ω against that of its proposal, up to a factor
 * @param uniform the random number that chooses among them
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Rivals(double[][] points, double[] weights, double uniform) {
  static final int COUNT = 8;

  /**
   * By a coin, draws from the measure or from a box that lies at random around the node. A domain
   * without axes has no boxes.
   *
   * @param spacing the usual width of a box, in spreads of the measure
   */
  static Rivals of(double[] node, Dilation space, double spacing, Rng rng) {
    double uniform = rng.uniform();
    double[][] points = new double[COUNT][];
    double[] weights = Rows.filled(COUNT, 1);
    points[0] = node;

    List<Dilation.Axis> axes = space.axes();
    if (axes.isEmpty() || rng.nextInt(2) == 0) {
      Arrays.setAll(points, k -> k == 0 ? node : space.measure().draw(rng));
      return new Rivals(points, weights, uniform);
    }
    double width = Math.scalb(spacing, rng.nextInt(3) - 1);
    double[] corner = new double[node.length];
    Arrays.setAll(corner, a -> node[a] - width * axes.get(a).spread() * rng.uniform());
    for (int k = 1; k < COUNT; k++) {
      double[] x = new double[node.length];
      Arrays.setAll(x, a -> corner[a] + width * axes.get(a).spread() * rng.uniform());
      boolean inside = space.measure().contains(x);
      points[k] = inside ? x : node;
      weights[k] = inside ? densityRatio(axes, x, node) : 0;
    }
    return new Rivals(points, weights, uniform);
  }

  private static double densityRatio(List<Dilation.Axis> axes, double[] x, double[] y) {
    double ratio = 1;
    for (int a = 0; a < x.length; a++) {
      ratio *= axes.get(a).marginal().density(x[a]) / axes.get(a).marginal().density(y[a]);
    }
    return ratio;
  }

  /** One of them, with probability in proportion to weight·r. They are the first points of r. */
  int choose(Residuals r) {
    double[] sums = r.runningSums(weights);
    return Rows.firstAtLeast(sums, uniform * sums[COUNT - 1]);
  }
}
