package org.quadbench.samplers.pivoting;

import java.util.List;
import java.util.function.Function;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;

/**
 * x_{n+1} = argmax e(y)²/r(y). That is by how much a node y lowers wce2 under optimal weights,
 * where e is the embedding less its interpolant and r is the residual variance.
 */
public final class Greedy implements Nested.Chooser {
  private final Function<Precision, Gains> start;
  private final DrawPrecision ladder;
  private Gains gains;

  public Greedy(Kernel kernel, Nodes candidates) {
    start =
        precision ->
            new Gains(
                kernel.require(Capability.VALUES),
                kernel.require(Capability.EMBEDDING),
                candidates.at(precision));
    ladder = new DrawPrecision(kernel);
    gains = start.apply(Precision.DOUBLE);
  }

  @Override
  public int after(List<Integer> chosen) {
    return ladder.climb(chosen.size(), precision -> given(chosen, precision).best());
  }

  private Gains given(List<Integer> chosen, Precision precision) {
    gains = gains.precision().equals(precision) ? gains : start.apply(precision);
    chosen.subList(gains.nodes(), chosen.size()).forEach(gains::add);
    return gains;
  }
}
