package org.quadbench.samplers.pointset;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.KernelFactors;

/** The Latin hypercube x_ij = (π_j(i) + U_ij)/N, with a random permutation π_j for each axis. */
record Latin(Measure measure) implements PointSet {
  private static final Law LAW = Law.ofUniformNodes("Latin hypercube", Latin::mean);

  Latin {
    measure.cubeMap();
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    return drawn(
        axis -> {
          int[] cells = PointSet.permutation(n, rng);
          double[] x = new double[n];
          for (int i = 0; i < n; i++) {
            x[i] = PointSet.inCell(cells[i], rng.uniform(), n);
          }
          return x;
        });
  }

  @Override
  public Law law() {
    return LAW;
  }

  /**
   * Π D_j/N + (1 − 1/N) Π (N I_j − C_j)/(N − 1) − Π I_j, with D = ∫ k(x,x), I = ∬ k and C the mean
   * of k within a cell. Two nodes lie in different cells on every axis.
   */
  private static OptionalDouble mean(Kernel kernel, int n) {
    Optional<List<Kernel>> factors = KernelFactors.offering(kernel, Capabilities.PAIR_MEANS);
    if (factors.isEmpty()) {
      return OptionalDouble.empty();
    }
    // The difference may be as small as the least weight of an axis, which is any double.
    Precision wide = new Precision(1280);
    Memo<Kernel, Real> apart = new Memo<>(factor -> inDifferentCells(factor, n, wide));
    Real pairs = factors.get().stream().map(apart::at).reduce(wide.real(n - 1), Real::times);
    Embedding embedding = kernel.require(Capability.EMBEDDING);
    Real sum = pairs.plus(embedding.trace(wide).orElseThrow());
    return OptionalDouble.of(sum.dividedBy(n).minus(embedding.squaredNorm(wide)).doubleValue());
  }

  private static Real inDifferentCells(Kernel factor, int n, Precision precision) {
    return factor
        .require(Capability.EMBEDDING)
        .squaredNorm(precision)
        .times(n)
        .minus(factor.require(Capabilities.PAIR_MEANS).withinCell(n, precision))
        .dividedBy(Math.max(1, n - 1));
  }
}
