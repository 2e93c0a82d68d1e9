package org.quadbench.kernels.fourier;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.theory.Companion;

/**
 * The companion of the {@link FourierBasis}'s DPP in O(N²): one node is replaced by a uniform draw,
 * so q(x) = (1/N) Σ ∫ ℓ_i², with the {@link Cardinals} ℓ_i.
 */
public record FourierCompanion() implements Companion {
  @Override
  public Draw draw(Nodes x, Rng rng) {
    double[] changed = x.at(Precision.DOUBLE).axis(0).toDoubles();
    changed[rng.nextInt(x.size())] = rng.uniform();
    // In order, as the draw is, the nodes need no sorting for each kernel and each product.
    Arrays.sort(changed);
    Nodes companion = Nodes.ofAxes(changed);
    return new Draw(companion, density(x), density(companion));
  }

  private static double density(Nodes nodes) {
    Reals x = nodes.at(Precision.DOUBLE).axis(0);
    return Cardinals.of(x, Cardinals.Use.COMPANION).meanSquare();
  }
}
