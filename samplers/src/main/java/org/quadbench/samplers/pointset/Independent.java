package org.quadbench.samplers.pointset;

import java.util.Arrays;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/** Independent draws from the measure. */
public record Independent(Measure measure) implements PointSet {
  @Override
  public Nodes draw(int n, Rng rng) {
    double[][] nodes = new double[n][];
    Arrays.setAll(nodes, i -> measure.draw(rng));
    return Nodes.of(nodes);
  }

  @Override
  public Law law() {
    return Law.INDEPENDENT;
  }
}
