package org.quadbench.spi;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;

/**
 * A set of nodes, with what their sampler knows of them. They are doubles, which count as exact, or
 * else {@link #defined} by a formula. It is immutable.
 */
public final class Nodes {
  private record Shape(int size, int dimension, boolean defined) {}

  private final Shape shape;
  private final Function<Precision, Points> points;
  private final @Nullable Function<Precision, Reals> weights;
  private final double @Nullable [] density;
  private final @Nullable Object structure;

  private Nodes(
      Shape shape,
      Function<Precision, Points> points,
      @Nullable Function<Precision, Reals> weights,
      double @Nullable [] density,
      @Nullable Object structure) {
    this.shape = shape;
    this.points = points;
    this.weights = weights;
    this.density = density;
    this.structure = structure;
  }

  /** The points, one a row. */
  public static Nodes of(double[]... points) {
    if (points.length == 0) {
      throw new IllegalArgumentException("there must be at least one node");
    }
    for (double[] point : points) {
      if (point.length != points[0].length || point.length == 0) {
        throw new IllegalArgumentException("nodes must have one dimension, of at least 1");
      }
    }
    return of(Points.of(Precision.DOUBLE, points));
  }

  /** Points in doubles, which are not copied. */
  public static Nodes of(Points points) {
    Points doubles = points.to(Precision.DOUBLE);
    Shape shape = new Shape(points.size(), points.axes().size(), false);
    return new Nodes(shape, doubles::to, null, null, null);
  }

  /** Points in one dimension. */
  public static Nodes onLine(double... x) {
    return ofAxes(x.clone());
  }

  /** Points from an array for each coordinate. The arrays must not change afterwards. */
  public static Nodes ofAxes(double[]... axes) {
    return of(Points.ofAxes(Precision.DOUBLE, axes));
  }

  /**
   * Nodes that mathematics defines, so that they have as many digits as the rung. The formula is
   * right to a few units in the last place, and is called only when coordinates are needed.
   */
  public static Nodes defined(int size, int dimension, Function<Precision, Points> formula) {
    return new Nodes(new Shape(size, dimension, true), keepingDoubles(formula), null, null, null);
  }

  /** The same nodes with weights of their own. */
  public Nodes withWeights(double[] given) {
    double[] copy = oneEach(given);
    return withWeights(precision -> precision.of(copy));
  }

  /** The same, from a formula that is right to a few units in the last place of any precision. */
  public Nodes withWeights(Function<Precision, Reals> formula) {
    return new Nodes(shape, points, keepingDoubles(formula), density, structure);
  }

  /** The same nodes with the density, against ω, that each was drawn from. */
  public Nodes withDensity(double[] q) {
    return new Nodes(shape, points, weights, oneEach(q), structure);
  }

  /**
   * The same nodes, saying what they are, so that a kernel that knows the type can be faster on
   * them.
   */
  public Nodes withStructure(Object what) {
    return new Nodes(shape, points, weights, density, what);
  }

  /** The number of nodes. */
  public int size() {
    return shape.size();
  }

  /** The number of coordinates of each. */
  public int dimension() {
    return shape.dimension();
  }

  /** Whether they come from a formula, so that any precision holds them only rounded. */
  public boolean isDefined() {
    return shape.defined();
  }

  /** Whether they have weights of their own. */
  public boolean isWeighted() {
    return weights != null;
  }

  /** A copy of node {@code i}, in doubles. */
  public double[] point(int i) {
    return at(Precision.DOUBLE).point(i);
  }

  /** The nodes at a precision. */
  public Points at(Precision precision) {
    return points.apply(precision);
  }

  /** The weights that came with the nodes, in doubles. */
  public Optional<double[]> weights() {
    return weights(Precision.DOUBLE).map(Reals::toDoubles);
  }

  /** The same at a precision. */
  public Optional<Reals> weights(Precision precision) {
    return Optional.ofNullable(weights).map(formula -> formula.apply(precision));
  }

  /** The density that each node was drawn from, where it is not 1. */
  public Optional<double[]> density() {
    return Optional.ofNullable(density).map(double[]::clone);
  }

  /** What the nodes say they are, if it is of this type. */
  public <T> Optional<T> structure(Class<T> type) {
    return Optional.ofNullable(structure).filter(type::isInstance).map(type::cast);
  }

  /** Other doubles in the place of these nodes, with their weights in doubles and their density. */
  public Nodes movedTo(Points places) {
    Nodes moved = of(places);
    moved = weights().map(moved::withWeights).orElse(moved);
    return density().map(moved::withDensity).orElse(moved);
  }

  private double[] oneEach(double[] values) {
    if (values.length != size()) {
      throw new IllegalArgumentException(values.length + " values for " + size() + " nodes");
    }
    return values.clone();
  }

  private static <T> Function<Precision, T> keepingDoubles(Function<Precision, T> formula) {
    Supplier<T> doubles = Suppliers.memoize(() -> formula.apply(Precision.DOUBLE));
    return precision ->
        precision.equals(Precision.DOUBLE) ? doubles.get() : formula.apply(precision);
  }
}
