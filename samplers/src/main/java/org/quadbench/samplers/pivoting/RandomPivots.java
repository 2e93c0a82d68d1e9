package org.quadbench.samplers.pivoting;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.pivoting.PivotRound.State;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;

/** Randomly pivoted Cholesky: each node is drawn from r·ω, where r is the residual variance. */
public final class RandomPivots implements Sampler {
  private static final int LARGEST_BATCH = 256;

  /** A bound under which fewer proposals than this share pass has gone slack. */
  private static final double SLACK = 0.125;

  private final Kernel kernel;
  private final KernelValues values;
  private final Supplier<Dilation> unstretched;

  public RandomPivots(Kernel kernel) {
    this.kernel = kernel;
    unstretched = Suppliers.memoize(() -> new Dilation(kernel.measure()));
    values = kernel.require(Capability.VALUES);
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    DrawPrecision ladder = new DrawPrecision(kernel);
    Dilation proposal = unstretched.get();
    List<double[]> peaks = new ArrayList<>();
    State known = new State(List.of(), List.of(), 0, 0.5, List.of());
    // A proposal and its bound serve round after round, until pilots for new ones would pay.
    for (int proposals = 0; known.nodes().size() < n; ) {
      int count = known.nodes().size();
      double needed = 1.25 * (n - count) / known.passing() + 8;
      int pilotCount = 64 + 2 * count;
      List<double[]> pilots = new ArrayList<>();
      if (proposals == 0
          || (known.passing() < SLACK && 2 * proposals >= pilotCount && needed > 2 * pilotCount)) {
        proposal = unstretched.get().around(known.nodes());
        pilots.addAll(peaks.subList(Math.max(0, peaks.size() - 32 - count / 2), peaks.size()));
        pilots.addAll(Pilots.around(known.nodes(), proposal, rng));
        peaks.clear();
        proposals = 0;
        needed = LARGEST_BATCH;
      }
      int batch = (int) Math.min(needed, Math.min(LARGEST_BATCH, 48 + 1.5 * count));
      proposals += batch;
      PivotRound round = new PivotRound(pilots, proposal, batch, rng);
      State before = known;
      known = ladder.climb(count, precision -> round.play(values, precision, before, n));
      peaks.addAll(known.peaks());
    }
    return Nodes.of(known.nodes().toArray(double[][]::new));
  }

  @Override
  public Work work(int n) {
    int d = kernel.measure().dimension();
    return new Work(
        (20.0 * n + 64.0 * d) * (5.0 * n + LARGEST_BATCH), (n + 100.0 * d) * n * n + 1e5);
  }
}
