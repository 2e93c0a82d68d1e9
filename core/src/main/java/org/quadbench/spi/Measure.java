package org.quadbench.spi;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.measure.CubeMap;
import org.quadbench.spi.measure.Domain;
import org.quadbench.spi.measure.ProductDomain;

/** A probability measure ω. Equal measures give equal draws. */
public record Measure(Domain domain) {
  /** A product of measures on intervals. */
  public Measure(List<Marginal> axes) {
    this(new ProductDomain(axes));
  }

  /** The uniform measure on the unit cube. */
  public static Measure uniform(int dimension) {
    return new Measure(Collections.nCopies(dimension, new Marginal.Uniform()));
  }

  /** The number of coordinates of a point. */
  public int dimension() {
    return domain.dimension();
  }

  /** A point drawn from the measure. */
  public double[] draw(Rng rng) {
    return domain.draw(rng);
  }

  /** The domain as one that offers more, such as a {@link CubeMap}, if it does. */
  public <T> Optional<T> find(Class<T> offer) {
    return domain.find(offer);
  }

  /** The factors of a product of measures on intervals, and none of any other measure. */
  public List<Marginal> marginals() {
    return find(ProductDomain.class).map(ProductDomain::axes).orElse(List.of());
  }

  /** The same, or else {@link NotApplicable}. */
  public List<Marginal> axes() {
    if (marginals().isEmpty()) {
      throw new NotApplicable("needs a product of measures on intervals");
    }
    return marginals();
  }

  /** The map from a unit cube, or else {@link NotApplicable}. */
  public CubeMap cubeMap() {
    return find(CubeMap.class)
        .orElseThrow(() -> new NotApplicable("needs a measure with a map from the unit cube"));
  }

  /** The image of a point of the unit cube. */
  public double[] fromCube(double[] u) {
    return cubeMap().fromCube(u);
  }

  /**
   * The images of n points of the unit cube that are given at any precision. They are {@link
   * Nodes#defined} if the map is precise, and doubles otherwise.
   */
  public Nodes fromCube(int n, Function<Precision, Points> cube) {
    CubeMap map = cubeMap();
    return map.precise()
        ? Nodes.defined(n, dimension(), precision -> map.fromCube(cube.apply(precision)))
        : Nodes.of(map.fromCube(cube.apply(Precision.DOUBLE)));
  }

  /** Whether the point has this dimension, is finite and lies in the closed domain. */
  public boolean contains(double[] x) {
    boolean inside = x.length == dimension();
    for (int a = 0; inside && a < x.length; a++) {
      inside = Double.isFinite(x[a]) && x[a] >= domain.lower(a) && x[a] <= domain.upper(a);
    }
    return inside && domain.contains(x);
  }

  /** Whether every coordinate has two finite bounds. */
  public boolean bounded() {
    return IntStream.range(0, dimension())
        .allMatch(a -> Double.isFinite(domain.upper(a) - domain.lower(a)));
  }
}
