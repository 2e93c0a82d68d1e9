package org.quadbench.samplers.pointset;

import com.google.common.base.Joiner;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Work;

/** The {@link Smolyak} rule of the level that has N nodes, carried to a bounded measure. */
record SparseGrid(Measure measure) implements PointSet {
  SparseGrid {
    measure.cubeMap();
    if (!measure.bounded()) {
      throw new NotApplicable("has nodes on the boundary, and so needs a bounded measure");
    }
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    Smolyak rule = new Smolyak(cubeDimension(), level(n));
    return measure.fromCube(n, rule::nodes).withWeights(rule::weights);
  }

  @Override
  public void check(int n) {
    level(n);
  }

  private int level(int n) {
    List<Integer> sizes = Smolyak.sizes(cubeDimension(), Limits.SIZE);
    if (!sizes.contains(n)) {
      throw new NotApplicable(
          "has only the sizes of its levels, here " + Joiner.on(", ").join(sizes));
    }
    return sizes.indexOf(n);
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
  public Work work(int n) {
    return PointSet.super.work(n).plus(new Work(512.0 * n, 0));
  }
}
