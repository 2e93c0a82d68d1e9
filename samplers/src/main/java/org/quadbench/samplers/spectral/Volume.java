package org.quadbench.samplers.spectral;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.dpp.ChainRule;
import org.quadbench.samplers.pivoting.AtomPivots;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.vocabulary.KnownLaws;

/**
 * Continuous volume sampling. By the Cauchy–Binet formula, det K is a mixture of the projection
 * DPPs of all sets of N eigenfunctions, with weights Πσ.
 */
public final class Volume implements Sampler {
  /** With more than this share of its eigenfunctions beyond the table, a draw needs the chain. */
  private static final double LARGEST_SHARE = 1e-3;

  private final Kernel kernel;
  private final Sampler pivots;
  private final VolumeChain chain;

  private final Optional<ChainRule> dpp;

  /** Empty unless the DPP of its eigenfunctions can be drawn. */
  private final Optional<LogSpectrum> spectrum;

  private final Memo<Integer, Subsets> subsets;

  public Volume(Kernel kernel, int sweeps) {
    this.kernel = kernel;
    pivots = AtomPivots.orContinuous(kernel);
    chain = new VolumeChain(kernel, sweeps);
    Optional<Basis> basis = kernel.find(Capability.BASIS);
    dpp =
        kernel
            .find(Capability.BASIS_DRAWS)
            .flatMap(draws -> basis.map(phi -> new ChainRule(phi, draws)));
    spectrum = kernel.find(Capability.SPECTRUM).filter(s -> dpp.isPresent()).map(LogSpectrum::new);
    subsets = Memo.ofRecent(128, n -> Subsets.of(spectrum.orElseThrow(), n));
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    if (n >= spectrum.map(LogSpectrum::length).orElse(0)) {
      Nodes start = pivots.draw(n, rng);
      return Nodes.of(
          chain.from(IntStream.range(0, n).mapToObj(start::point).toArray(double[][]::new), rng));
    }
    Subsets sets = subsets.at(n);
    int[] indices = sets.draw(rng);
    double[][] nodes = new double[n][];
    if (indices.length > 0) {
      nodes = Arrays.copyOf(dpp.orElseThrow().draw(indices, rng), n);
    }
    // So high an eigenfunction acts as white noise, whose node is independent of the others.
    for (int i = indices.length; i < n; i++) {
      nodes[i] = another(Arrays.asList(nodes).subList(0, i), rng);
    }
    return Nodes.of(sets.shareBeyond() > LARGEST_SHARE ? chain.from(nodes, rng) : nodes);
  }

  /** An atom may be drawn again, which would make det K zero. */
  private double[] another(List<double[]> nodes, Rng rng) {
    while (true) {
      double[] x = kernel.measure().draw(rng);
      if (nodes.stream().noneMatch(node -> Arrays.equals(node, x))) {
        return x;
      }
    }
  }

  @Override
  public void check(int n) {
    pivots.check(n);
  }

  @Override
  public Law law() {
    return KnownLaws.VOLUME;
  }

  @Override
  public Work work(int n) {
    Work start = pivots.work(n);
    double bytes = start.bytes() + 24.0 * Rivals.COUNT * n * n;
    return spectrum.isPresent()
        ? new Work(bytes + 512.0 * Subsets.longestTable(n), dpp.orElseThrow().work(n).operations())
        : new Work(
            bytes, start.operations() + (n / 2.0 + 100) * chain.sweeps() * Rivals.COUNT * n * n);
  }
}
