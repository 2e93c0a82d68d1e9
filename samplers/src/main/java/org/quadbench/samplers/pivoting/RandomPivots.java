package org.quadbench.samplers.pivoting;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/** Randomly pivoted Cholesky: each node is drawn from r·ω, where r is the residual variance. */
public final class RandomPivots implements Sampler {
  private static final int LARGEST_BATCH = 4096;

  private final Kernel kernel;
  private final KernelValues values;

  public RandomPivots(Kernel kernel) {
    this.kernel = kernel;
    values = kernel.require(Capability.VALUES);
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    return Nodes.of(points(n, rng));
  }

  public double[][] points(int n, Rng rng) {
    DrawPrecision ladder = new DrawPrecision(kernel);
    Dilation unstretched = Dilation.of(kernel.measure());
    List<double[]> nodes = new ArrayList<>();
    List<double[]> peaks = List.of();
    int batch = 32;
    while (nodes.size() < n) {
      int wanted = n - nodes.size();
      Dilation proposal = unstretched.around(nodes);
      List<double[]> pilots = new ArrayList<>(peaks);
      pilots.addAll(Pilots.around(nodes, kernel.measure(), proposal, rng));
      PivotRound round = new PivotRound(nodes, pilots, proposal, batch, rng);
      PivotRound.Result result =
          ladder.climb(nodes.size(), precision -> round.play(values, precision, wanted));
      nodes.addAll(result.accepted());
      peaks = result.peaks();
      batch = nextBatch(batch, result, nodes.size(), n);
    }
    return nodes.toArray(double[][]::new);
  }

  /** Batches grow while the bound stays tight through a round, and shrink when it goes slack. */
  private static int nextBatch(int batch, PivotRound.Result last, int known, int n) {
    int accepted = last.accepted().size();
    double tight = 2 * accepted >= last.passed() ? 2 : 4 * accepted >= last.passed() ? 1 : 0.5;
    double enough = 2.0 * (n - known + 1) / (accepted + 0.5);
    return (int) Math.min(LARGEST_BATCH, Math.max(32 + known, batch * Math.min(tight, enough)));
  }

  @Override
  public double bytes(int n) {
    return (20.0 * n + 64.0 * kernel.measure().dimension()) * (3.0 * n + LARGEST_BATCH);
  }

  @Override
  public double cost(int n) {
    return (20.0 * n + 1000.0 * kernel.measure().dimension()) * n * n + 1e5;
  }
}
