package org.quadbench.samplers.pivoting;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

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
    unstretched = Suppliers.memoize(() -> Dilation.of(kernel.measure()));
    values = kernel.require(Capability.VALUES);
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    Draw draw = new Draw(n, rng);
    while (draw.nodes.size() < n) {
      draw.round();
    }
    return Nodes.of(draw.nodes.toArray(double[][]::new));
  }

  /** A proposal and its bound serve round after round, until pilots for new ones would pay. */
  private final class Draw {
    private final int n;
    private final Rng rng;
    private final DrawPrecision ladder = new DrawPrecision(kernel);
    private final List<double[]> nodes = new ArrayList<>();
    private final List<double[]> peaks = new ArrayList<>();
    private Dilation proposal = unstretched.get();
    private @Nullable Residuals known;
    private double bound;
    private double passing = 0.5;
    private int proposals;

    Draw(int n, Rng rng) {
      this.n = n;
      this.rng = rng;
    }

    void round() {
      int wanted = n - nodes.size();
      double needed = 1.25 * wanted / passing + 8;
      int pilotCount = 64 + 2 * nodes.size();
      boolean renew =
          known == null
              || (passing < SLACK && 2 * proposals >= pilotCount && needed > 2 * pilotCount);
      List<double[]> pilots = renew ? pilots() : List.of();
      int batch =
          (int)
              Math.min(
                  renew ? LARGEST_BATCH : needed, Math.min(LARGEST_BATCH, 48 + 1.5 * nodes.size()));
      PivotRound round = new PivotRound(pilots, proposal, batch, rng);
      PivotRound.Result result =
          ladder.climb(
              nodes.size(),
              precision -> round.play(known(precision, pilots), renew ? 0 : bound, wanted));
      nodes.addAll(result.accepted());
      peaks.addAll(result.peaks());
      known = result.given();
      bound = result.bound();
      passing = result.passing() > 0 ? result.passing() : Double.MIN_NORMAL;
      proposals = (renew ? 0 : proposals) + batch;
    }

    /** Stretches the proposal to the nodes so far, and gives the points to bound it by. */
    private List<double[]> pilots() {
      proposal = unstretched.get().around(nodes);
      int count = Math.min(peaks.size(), 32 + nodes.size() / 2);
      List<double[]> pilots = new ArrayList<>(peaks.subList(peaks.size() - count, peaks.size()));
      pilots.addAll(Pilots.around(nodes, kernel.measure(), proposal, rng));
      peaks.clear();
      return pilots;
    }

    private Residuals known(Precision precision, List<double[]> pilots) {
      if (known != null && known.precision().equals(precision)) {
        return known;
      }
      // Before the first node any point will do, since only nodes carry over to a round.
      double[][] points =
          nodes.isEmpty() ? new double[][] {pilots.get(0)} : nodes.toArray(double[][]::new);
      Residuals residuals = Residuals.of(values, Points.of(precision, points));
      residuals.add(0, nodes.size());
      return residuals;
    }
  }

  @Override
  public double bytes(int n) {
    return (20.0 * n + 64.0 * kernel.measure().dimension()) * (5.0 * n + LARGEST_BATCH);
  }

  @Override
  public double cost(int n) {
    return (n + 100.0 * kernel.measure().dimension()) * n * n + 1e5;
  }
}
