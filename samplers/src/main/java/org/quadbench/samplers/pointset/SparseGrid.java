package org.quadbench.samplers.pointset;

import java.util.List;
import java.util.stream.Collectors;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;

/** The {@link Smolyak} rule of the level that has N nodes, carried to a bounded measure. */
final class SparseGrid implements PointSet {
  private final Measure measure;
  private final List<Integer> sizes;

  SparseGrid(Measure measure) {
    this.measure = measure;
    sizes = Smolyak.sizes(cubeDimension(), Limits.SIZE);
    if (!measure.bounded()) {
      throw new NotApplicable("has nodes on the boundary, and so needs a bounded measure");
    }
  }

  @Override
  public Measure measure() {
    return measure;
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    check(n);
    Smolyak rule = new Smolyak(cubeDimension(), sizes.indexOf(n));
    return measure.fromCube(n, rule::nodes).withWeights(rule::weights);
  }

  @Override
  public void check(int n) {
    if (!sizes.contains(n)) {
      throw new NotApplicable(
          sizes.stream()
              .map(Object::toString)
              .collect(Collectors.joining(", ", "has only the sizes of its levels, here ", "")));
    }
  }

  @Override
  public boolean random() {
    return false;
  }

  @Override
  public boolean weighted() {
    return true;
  }

  @Override
  public double bytes(int n) {
    return PointSet.super.bytes(n) + 512.0 * n;
  }
}
