package org.quadbench.benchmarks;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/** One draw of the DPP by the chain rule, on the two-dimensional Jacobi basis. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare() first
public class Draw {
  @Param({"100", "400"})
  public int n;

  private final Rng rng = Rng.keyed("draw");
  private Sampler sampler;

  public Draw() {}

  @Setup
  public void prepare() {
    Catalogue catalogue = Catalogue.load(List.of());
    Kernel kernel = catalogue.choice(Kind.KERNEL, "jacobi: {dimension: 2}").make();
    sampler = catalogue.choice(Kind.SAMPLER, "dpp: {method: chain-rule}").make().on(kernel);
  }

  @Benchmark
  public Nodes chainRule() {
    return sampler.draw(n, rng);
  }
}
