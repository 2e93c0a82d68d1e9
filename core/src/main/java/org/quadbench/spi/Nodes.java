package org.quadbench.spi;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;

/** A set of nodes, which count as exact, with what their sampler knows of them. It is immutable. */
public final class Nodes {
  private final double[][] points;
  private final double @Nullable [] weights;
  private final double @Nullable [] density;

  private Nodes(double[][] points, double @Nullable [] weights, double @Nullable [] density) {
    this.points = points;
    this.weights = weights;
    this.density = density;
  }

  /** The points, one a row. The arrays must not change afterwards. */
  public static Nodes of(double[]... points) {
    return new Nodes(points, null, null);
  }

  /** Points in one dimension. */
  public static Nodes onLine(double... x) {
    return of(Arrays.stream(x).mapToObj(value -> new double[] {value}).toArray(double[][]::new));
  }

  /** The same nodes with the weights that {@code given} uses. */
  public Nodes withWeights(double[] given) {
    return new Nodes(points, oneEach(given), density);
  }

  /** The same nodes with the density, against ω, that each was drawn from. */
  public Nodes withDensity(double[] q) {
    return new Nodes(points, weights, oneEach(q));
  }

  /** The number of nodes. */
  public int size() {
    return points.length;
  }

  /** A copy of node {@code i}. */
  public double[] point(int i) {
    return points[i].clone();
  }

  /** The nodes at a precision. */
  public Points at(Precision precision) {
    return Points.of(precision, points);
  }

  /** The weights that came with the nodes. */
  public Optional<double[]> weights() {
    return Optional.ofNullable(weights).map(double[]::clone);
  }

  /** The density that each node was drawn from, where it is not 1. */
  public Optional<double[]> density() {
    return Optional.ofNullable(density).map(double[]::clone);
  }

  private double[] oneEach(double[] values) {
    if (values.length != size()) {
      throw new IllegalArgumentException(values.length + " values for " + size() + " nodes");
    }
    return values.clone();
  }
}
