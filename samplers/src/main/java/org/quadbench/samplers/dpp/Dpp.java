package org.quadbench.samplers.dpp;

import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.KnownLaws;
import org.quadbench.vocabulary.MatrixModel;

/**
 * The projection DPP of the first N basis functions, whose density is det(Φ_N)²/N!, by a matrix
 * model in O(N²) time and O(N) memory.
 */
public record Dpp(MatrixModel model) implements Sampler {
  /** This, or the {@link ChainRule}, which serves any basis. */
  public static Sampler on(Kernel kernel, String method) {
    boolean byMatrix =
        method.equals("auto")
            ? kernel.find(Capabilities.MATRIX_MODEL).isPresent()
            : method.equals("matrix-model");
    return byMatrix
        ? new Dpp(kernel.require(Capabilities.MATRIX_MODEL))
        : new ChainRule(kernel.require(Capability.BASIS), RejectedSquares.of(kernel));
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    return model.draw(n, rng);
  }

  @Override
  public Law law() {
    return KnownLaws.PROJECTION_DPP;
  }

  @Override
  public Work work(int n) {
    return new Work(256.0 * n, 50.0 * n * n);
  }
}
