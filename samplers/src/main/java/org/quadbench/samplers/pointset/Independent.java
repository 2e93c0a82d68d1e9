package org.quadbench.samplers.pointset;

import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.KnownLaws;

/** Independent draws from the measure. */
public record Independent(Measure measure) implements PointSet {
  @Override
  public Nodes draw(int n, Rng rng) {
    return Nodes.ofAxes(measure.domain().draw(n, rng));
  }

  @Override
  public Law law() {
    return KnownLaws.INDEPENDENT;
  }
}
