package org.quadbench.samplers.pointset;

import java.util.Arrays;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/** The midpoints of equal cells. */
public record Grid(Measure measure) implements PointSet {
  @Override
  public Nodes draw(int n, Rng rng) {
    int side = TensorGrid.side(n, measure.dimension());
    double[][] cube = new double[n][];
    Arrays.setAll(
        cube,
        i ->
            Arrays.stream(TensorGrid.cell(i, side, measure.dimension()))
                .mapToDouble(cell -> PointSet.inCell(cell, 0.5, side))
                .toArray());
    return fromCube(cube);
  }

  @Override
  public void check(int n) {
    TensorGrid.side(n, measure.dimension());
  }

  @Override
  public boolean random() {
    return false;
  }

  @Override
  public Law law() {
    return Law.MIDPOINTS;
  }
}
