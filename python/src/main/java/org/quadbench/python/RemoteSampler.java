package org.quadbench.python;

import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;

/** A sampler in another process. */
final class RemoteSampler implements Sampler {
  private final RemoteFunction function;

  RemoteSampler(RemoteFunction function) {
    this.function = function;
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    List<Tensor> reply = function.call("sampler", n, Target.ONE, rng);
    if (reply.isEmpty() || reply.size() > 2) {
      throw function.fault("gave " + reply.size() + " arrays, not nodes, or nodes and weights");
    }
    int d = function.dimension();
    Nodes nodes = Nodes.of(function.checked(reply.get(0), "nodes", n, d).points(d));
    return reply.size() == 1
        ? nodes
        : nodes.withWeights(function.checked(reply.get(1), "weights", n, 1).values);
  }

  @Override
  public void check(int n) {
    function.probe(n, Target.ONE);
  }

  @Override
  public boolean random() {
    return !Boolean.FALSE.equals(function.plugin.random());
  }

  /** Only a draw can tell, so {@code given} fails on nodes without weights, and is not skipped. */
  @Override
  public boolean weighted() {
    return true;
  }
}
