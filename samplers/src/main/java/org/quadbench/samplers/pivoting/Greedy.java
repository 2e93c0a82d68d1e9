package org.quadbench.samplers.pivoting;

import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;

/**
 * x_{n+1} = argmax e(y)²/r(y), which is by how much a node y lowers wce2 under optimal weights.
 * Here e is the embedding μ less its interpolant on the nodes, and r is the residual variance.
 */
public final class Greedy implements Nested.Chooser {
  private final Residuals r;
  private final Gains gains;
  private Reals e;

  public Greedy(Kernel kernel, Points candidates) {
    Embedding mu = kernel.require(Capability.EMBEDDING);
    r = new Residuals(kernel.require(Capability.VALUES), candidates);
    e = mu.at(candidates).slice(0, candidates.size()); // a copy, to overwrite
    gains = new Gains(r, Math.sqrt(mu.squaredNorm(Precision.DOUBLE).doubleValue()));
  }

  @Override
  public int after(List<Integer> chosen) {
    chosen.subList(r.pivots().size(), chosen.size()).forEach(this::add);
    return gains.argmax(e, chosen);
  }

  /** The node x brings one more orthonormal function f, whose integral is c = e(x)/f(x). */
  private void add(int x) {
    Reals f = r.add(x);
    Real c = e.slice(x, x + 1).dividedBy(f.slice(x, x + 1)).get(0);
    e = Storage.minusMultiple(e, c, f);
    gains.include(c.doubleValue());
  }
}
