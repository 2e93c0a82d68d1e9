package org.quadbench.samplers.pointset;

import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.vocabulary.GaussRule;
import org.quadbench.vocabulary.TensorProduct;

/** The tensor product of each axis's Gauss rule. */
record Gauss(GaussRule rule, Measure measure) implements Sampler {
  @Override
  public Nodes draw(int n, Rng rng) {
    int dimension = measure.dimension();
    int side = Grid.side(n, dimension);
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
    Grid.side(n, measure.dimension());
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
    int d = measure.dimension();
    return new Work(256.0 * n, d * (50 * StrictMath.pow(n, 2.0 / d) + 20.0 * n));
  }
}
