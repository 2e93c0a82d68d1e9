package org.quadbench.samplers.spectral;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.pivoting.Dilation;
import org.quadbench.samplers.pivoting.Residuals;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;

/**
 * One sweep of a Markov chain whose stationary density is det K. Given the other nodes, det K is
 * proportional to the residual variance at the last, so each node in turn is chosen anew among its
 * old place and some rivals, in proportion to that (Tjelmeland 2004).
 *
 * <p>Halving the nodes recursively gives every such residual in O(N³) for the whole sweep, with no
 * downdating of a factorisation.
 */
final class VolumeChain {
  /** A node's group of points: its old place, then its rivals. */
  static final int GROUP = 8;

  private final Measure measure;
  private final double[][] points;
  private final double[] weights;
  private final double[] uniforms;

  /**
   * Draws all the sweep's random numbers. {@code spread} is the measure's on each axis; if it is
   * empty, all rivals are draws from the measure.
   */
  VolumeChain(double[][] nodes, Measure measure, double[] spread, Rng rng) {
    this.measure = measure;
    points = new double[GROUP * nodes.length][];
    weights = new double[points.length];
    uniforms = new double[nodes.length];
    Arrays.fill(weights, 1);
    double spacing = 2 * StrictMath.pow(nodes.length, -1.0 / measure.dimension());
    for (int i = 0; i < nodes.length; i++) {
      uniforms[i] = rng.uniform();
      points[GROUP * i] = nodes[i];
      // A domain without axes has no box around a node.
      if (spread.length == 0 || rng.nextInt(2) == 0) {
        for (int k = 1; k < GROUP; k++) {
          points[GROUP * i + k] = measure.draw(rng);
        }
      } else {
        addNeighbours(GROUP * i, spread, Math.scalb(spacing, rng.nextInt(3) - 1), rng);
      }
    }
  }

  /** Rivals from a box that lies at random around the node, so that the group is exchangeable. */
  private void addNeighbours(int first, double[] spread, double width, Rng rng) {

    double[] node = points[first];
    double[] corner = new double[node.length];
    Arrays.setAll(corner, a -> node[a] - width * spread[a] * rng.uniform());
    for (int k = first + 1; k < first + GROUP; k++) {
      double[] x = new double[node.length];
      Arrays.setAll(x, a -> corner[a] + width * spread[a] * rng.uniform());
      boolean inside = measure.contains(x);
      points[k] = inside ? x : node;
      weights[k] = inside ? densityRatio(x, node) : 0;
    }
  }

  private double densityRatio(double[] x, double[] y) {
    double ratio = 1;
    for (int a = 0; a < x.length; a++) {
      Marginal axis = measure.axes().get(a);
      ratio *= Dilation.density(axis, x[a]) / Dilation.density(axis, y[a]);
    }
    return ratio;
  }

  /** The nodes after the sweep. */
  double[][] run(KernelValues kernel, Precision precision) {
    int[] chosen = new int[uniforms.length];
    update(Residuals.of(kernel, Points.of(precision, points)), 0, chosen.length, chosen);
    double[][] nodes = new double[chosen.length][];
    Arrays.setAll(nodes, i -> points[GROUP * i + chosen[i]]);
    return nodes;
  }

  /** Updates the nodes {@code from} up to {@code to}, from their groups given all other nodes. */
  private void update(Residuals groups, int from, int to, int[] chosen) {
    if (to - from == 1) {
      chosen[from] = choose(groups, from);
      return;
    }
    int middle = (from + to) / 2;
    for (boolean lower : new boolean[] {true, false}) {
      int start = lower ? from : middle;
      int end = lower ? middle : to;
      int size = GROUP * (end - start);
      int[] positions =
          IntStream.concat(
                  IntStream.range(GROUP * (start - from), GROUP * (end - from)),
                  IntStream.range(lower ? middle : from, lower ? to : middle)
                      .map(i -> GROUP * (i - from) + chosen[i]))
              .toArray();
      // The other half's nodes stay at the end of the points, where nothing looks at them again.
      update(groups.select(positions).given(size, positions.length), start, end, chosen);
    }
  }

  private int choose(Residuals group, int node) {
    double[] cumulative = new double[GROUP];
    double total = 0;
    double noise = 0;
    for (int k = 0; k < GROUP; k++) {
      total += weights[GROUP * node + k] * Math.max(0, group.at(k));
      noise += weights[GROUP * node + k] * group.noise(k);
      cumulative[k] = total;
    }
    if (!(noise < Residuals.TOLERANCE * total)) {
      throw new Imprecise("a node's residuals are lost in rounding");
    }
    return Bisection.firstAtLeast(cumulative, uniforms[node] * total);
  }
}
