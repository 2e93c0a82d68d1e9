package org.quadbench.samplers.pointset;

import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.GaussRule;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/** The tensor product of each axis's Gauss rule. */
public record Gauss(GaussRule rule, Measure measure) implements Sampler {
  @Override
  public Nodes draw(int n, Rng rng) {
    int dimension = measure.dimension();
    int side = TensorGrid.side(n, dimension);
    List<Nodes> axes = IntStream.range(0, dimension).mapToObj(a -> rule.onAxis(a, side)).toList();
    List<double[]> axisWeights = axes.stream().map(axis -> axis.weights().orElseThrow()).toList();
    double[][] nodes = new double[n][dimension];
    double[] weights = new double[n];
    for (int i = 0; i < n; i++) {
      int[] cell = TensorGrid.cell(i, side, dimension);
      weights[i] = 1;
      for (int axis = 0; axis < dimension; axis++) {
        nodes[i][axis] = axes.get(axis).point(cell[axis])[0];
        weights[i] *= axisWeights.get(axis)[cell[axis]];
      }
    }
    return Nodes.of(nodes).withWeights(weights);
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
  public boolean weighted() {
    return true;
  }

  @Override
  public double cost(int n) {
    return measure.dimension() * (50 * StrictMath.pow(n, 2.0 / measure.dimension()) + 20.0 * n);
  }
}
