package org.quadbench.samplers.pointset;

import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.GaussRule;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.structure.TensorProduct;

/** The tensor product of each axis's Gauss rule. */
public record Gauss(GaussRule rule, Measure measure) implements Sampler {
  @Override
  public Nodes draw(int n, Rng rng) {
    int dimension = measure.dimension();
    int side = TensorGrid.side(n, dimension);
    return new TensorProduct(
            IntStream.range(0, dimension).mapToObj(a -> rule.onAxis(a, side)).toList())
        .nodes();
  }

  @Override
  public Optional<Class<?>> structure() {
    return Optional.of(TensorProduct.class);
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
