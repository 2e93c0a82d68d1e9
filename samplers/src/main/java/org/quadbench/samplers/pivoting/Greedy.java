package org.quadbench.samplers.pivoting;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;

/**
 * Under optimal weights a new node y lowers wce2 by e(y)²/r(y), where e is the embedding less its
 * interpolant and r is the residual variance. Each gain is known to lie in an interval; the first
 * candidate that may be the best is taken, once no other can beat it by more than the tolerance.
 */
public final class Greedy implements Nested.Chooser {
  private final KernelValues values;
  private final Embedding embedding;
  private final Nodes candidates;
  private final DrawPrecision ladder;
  private State state;

  /** {@code integrals} are those of the probes, which tell the size of the optimal weights. */
  private record State(int nodes, Residuals residuals, Reals error, Reals integrals) {
    State with(int node) {
      Residuals next = residuals.given(node);
      Reals row = next.newest();
      int[] pivot = {node};
      Reals coefficient = error.select(pivot).dividedBy(row.select(pivot));
      double weight = coefficient.at(0) / row.at(node);
      double[] moved = integrals.toDoubles();
      Arrays.setAll(
          moved, k -> moved[k] + weight * (next.probe(k, node) - residuals.probe(k, node)));
      Reals smaller = error.minus(row.times(coefficient.repeated(0, row.size())));
      return new State(nodes + 1, next, smaller, Precision.DOUBLE.of(moved));
    }
  }

  public Greedy(Kernel kernel, Nodes candidates) {
    this.candidates = candidates;
    values = kernel.require(Capability.VALUES);
    embedding = kernel.require(Capability.EMBEDDING);
    ladder = new DrawPrecision(kernel);
    state = start(values, embedding, candidates.at(Precision.DOUBLE));
  }

  private static State start(KernelValues values, Embedding embedding, Points points) {
    return new State(
        0,
        Residuals.of(values, points),
        embedding.at(points),
        Precision.DOUBLE.fill(Residuals.PROBES, 0));
  }

  @Override
  public int after(List<Integer> chosen) {
    return ladder.climb(
        chosen.size(),
        precision -> {
          if (!state.error().precision().equals(precision)) {
            state = start(values, embedding, candidates.at(precision));
          }
          while (state.nodes() < chosen.size()) {
            state = state.with(chosen.get(state.nodes()));
          }
          return best(chosen);
        });
  }

  private int best(List<Integer> chosen) {
    Residuals r = state.residuals();
    double norm = Math.sqrt(embedding.squaredNorm(Precision.DOUBLE).doubleValue());
    double weights = norm + Rows.norm(state.integrals().toDoubles());
    double[] low = new double[candidates.size()];
    double[] high = new double[low.length];
    for (int i = 0; i < low.length; i++) {
      double noise = r.noise(i);
      double error = Math.abs(state.error().at(i));
      double doubt = noise / r.amplification(i) * weights;
      low[i] = Math.max(0, error - doubt) / Math.sqrt(Math.max(0, r.at(i)) + noise);
      high[i] = (error + doubt) / Math.sqrt(Math.max(0, r.at(i) - noise));
    }
    for (int node : chosen) {
      low[node] = -1;
      high[node] = -1;
    }
    double assured = Arrays.stream(low).max().orElseThrow();
    double possible = Arrays.stream(high).max().orElseThrow();
    return IntStream.range(0, low.length)
        .filter(i -> high[i] >= assured)
        .limit(1)
        .filter(i -> possible <= (1 + Residuals.TOLERANCE) * low[i])
        .findFirst()
        .orElseThrow(() -> new Imprecise("the gains are lost in rounding"));
  }
}
