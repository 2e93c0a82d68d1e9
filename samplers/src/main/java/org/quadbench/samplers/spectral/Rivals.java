package org.quadbench.samplers.spectral;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.pivoting.Dilation;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;

/**
 * All the random numbers of one sweep of the {@link VolumeChain}: for each node a group of points,
 * which is exchangeable under the weights, and a uniform to choose one by.
 */
final class Rivals {
  /** A node's group of points: its old place, then its rivals. */
  static final int GROUP = 8;

  private final Measure measure;
  private final List<Marginal> axes;
  private final double[][] points;
  private final double[] weights;
  private final double[] uniforms;

  /**
   * {@code spread} is the measure's on each axis; if it is empty, all rivals are draws from the
   * measure.
   */
  Rivals(double[][] nodes, Measure measure, double[] spread, Rng rng) {
    this.measure = measure;
    axes = Dilation.axes(measure);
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
      Marginal axis = axes.get(a);
      ratio *= Dilation.density(axis, x[a]) / Dilation.density(axis, y[a]);
    }
    return ratio;
  }

  /** The groups, one after another. */
  Points points(Precision precision) {
    return Points.of(precision, points);
  }

  /** Member k of node i's group. */
  double[] point(int i, int k) {
    return points[GROUP * i + k];
  }

  /** Its density under ω against that under the way it was proposed, up to a factor. */
  double weight(int i, int k) {
    return weights[GROUP * i + k];
  }

  double uniform(int i) {
    return uniforms[i];
  }
}
