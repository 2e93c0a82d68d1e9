package org.quadbench.python;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Uncertainty;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/**
 * An estimator in another process. The doubles that it returns are the rule, whatever formula they
 * stand for. So they have no error, and the ladder raises only the precision that scores them.
 */
final class RemoteEstimator implements Estimator {
  private final RemoteFunction function;

  RemoteEstimator(RemoteFunction function) {
    this.function = function;
  }

  @Override
  public Weights weights(Problem problem, Target target) {
    int n = problem.nodes().size();
    Tensor nodes = Tensor.of(problem.nodes().at(Precision.DOUBLE));
    // Seeded by the nodes, so that every rung and metric gets the same weights.
    Rng rng = Rng.keyed("weights " + n + " " + Arrays.hashCode(nodes.values));
    List<Tensor> reply = function.call("estimator", n, target, rng, nodes);
    Reals weights = problem.precision().of(function.vector(reply, "weights", n));
    return new Weights(weights, Optional.of(new Certain()));
  }

  @Override
  public void check(Sampler sampler, Target target, int n) {
    function.probe(n, target);
  }

  private static final class Certain implements Uncertainty {
    @Override
    public double norm() {
      return 0;
    }

    @Override
    public double along(Reals v, double enough) {
      return 0;
    }

    @Override
    public double in(ToDoubleFunction<Reals> norm) {
      return 0;
    }
  }
}
