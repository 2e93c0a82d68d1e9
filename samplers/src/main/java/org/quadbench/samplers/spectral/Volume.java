package org.quadbench.samplers.spectral;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.dpp.ChainRule;
import org.quadbench.samplers.pivoting.AtomPivots;
import org.quadbench.samplers.pivoting.Dilation;
import org.quadbench.samplers.pivoting.DrawPrecision;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/**
 * Continuous volume sampling. By the Cauchy–Binet formula, det K is a mixture of the projection
 * DPPs of all sets of N eigenfunctions, with weights Πσ.
 */
public final class Volume implements Sampler {
  /** With more than this share of its eigenfunctions beyond the table, a draw needs the chain. */
  private static final double LARGEST_SHARE = 1e-3;

  private final Kernel kernel;
  private final KernelValues values;
  private final int sweeps;
  private final Sampler pivots;
  private final Optional<Mixture> mixture;

  private record Mixture(LogSpectrum spectrum, BySize<Subsets> subsets, BasisDraws draws) {}

  public Volume(Kernel kernel, int sweeps) {
    this.kernel = kernel;
    this.sweeps = sweeps;
    values = kernel.require(Capability.VALUES);
    mixture =
        kernel
            .find(Capability.SPECTRUM)
            .map(LogSpectrum::new)
            .flatMap(
                spectrum ->
                    kernel
                        .find(Capability.BASIS_DRAWS)
                        .map(
                            draws ->
                                new Mixture(
                                    spectrum, new BySize<>(n -> Subsets.of(spectrum, n)), draws)));
    pivots = AtomPivots.orContinuous(kernel);
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    if (mixture.isEmpty() || n >= mixture.get().spectrum().length()) {
      Nodes start = pivots.draw(n, rng);
      return Nodes.of(
          chain(IntStream.range(0, n).mapToObj(start::point).toArray(double[][]::new), rng));
    }
    Subsets subsets = mixture.get().subsets().at(n);
    int[] indices = subsets.draw(rng);
    double[][] nodes = new double[n][];
    if (indices.length > 0) {
      nodes = Arrays.copyOf(ChainRule.draw(mixture.get().draws(), indices, rng), n);
    }
    // So high an eigenfunction acts as white noise, whose node is independent of the others.
    for (int i = indices.length; i < n; i++) {
      nodes[i] = another(Arrays.asList(nodes).subList(0, i), rng);
    }
    return Nodes.of(subsets.shareBeyond() > LARGEST_SHARE ? chain(nodes, rng) : nodes);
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

  private double[][] chain(double[][] start, Rng rng) {
    Measure measure = kernel.measure();
    double[] spread = new double[Dilation.axes(measure).size()];
    Arrays.setAll(spread, Dilation.of(measure)::spread);
    DrawPrecision ladder = new DrawPrecision(kernel);
    double[][] nodes = start;
    for (int i = 0; i < sweeps; i++) {
      Rivals rivals = new Rivals(nodes, measure, spread, rng);
      nodes = ladder.climb(nodes.length, precision -> VolumeChain.sweep(values, rivals, precision));
    }
    return nodes;
  }

  @Override
  public Law law() {
    return Law.VOLUME;
  }

  @Override
  public double bytes(int n) {
    double table = mixture.isEmpty() ? 0 : 512.0 * Subsets.longestTable(n);
    return table + pivots.bytes(n) + 24.0 * Rivals.GROUP * n * n;
  }

  @Override
  public double cost(int n) {
    return mixture.isPresent()
        ? ChainRule.cost(n)
        : pivots.cost(n) + (n / 2.0 + 100) * sweeps * Rivals.GROUP * n * n;
  }
}
