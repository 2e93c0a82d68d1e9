package org.quadbench.samplers.dpp;

import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.MatrixModel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/** The projection DPP of the first N basis functions, whose density is det(Φ_N)²/N!. */
public sealed interface Dpp extends Sampler {
  static Sampler on(Kernel kernel, String method) {
    boolean byMatrix =
        method.equals("auto")
            ? kernel.find(Capability.MATRIX_MODEL).isPresent()
            : method.equals("matrix-model");
    if (byMatrix) {
      return new ByMatrixModel(kernel.require(Capability.MATRIX_MODEL));
    }
    return new ByChainRule(RejectedSquares.of(kernel));
  }

  @Override
  default Law law() {
    return Law.PROJECTION_DPP;
  }

  /** In O(N²) time and O(N) memory. */
  record ByMatrixModel(MatrixModel model) implements Dpp {
    @Override
    public Nodes draw(int n, Rng rng) {
      return Nodes.of(model.draw(n, rng));
    }

    @Override
    public double cost(int n) {
      return 50.0 * n * n;
    }
  }

  /** For any basis. */
  record ByChainRule(BasisDraws draws) implements Dpp {
    @Override
    public Nodes draw(int n, Rng rng) {
      return Nodes.of(ChainRule.draw(draws, IntStream.range(0, n).toArray(), rng));
    }

    @Override
    public void check(int n) {
      draws.check(n);
    }

    @Override
    public double bytes(int n) {
      return ChainRule.bytes(n);
    }

    @Override
    public double cost(int n) {
      return ChainRule.cost(n);
    }
  }
}
