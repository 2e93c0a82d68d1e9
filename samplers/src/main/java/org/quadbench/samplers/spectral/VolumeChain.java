package org.quadbench.samplers.spectral;

import static org.quadbench.samplers.spectral.Rivals.GROUP;

import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.samplers.pivoting.Residuals;
import org.quadbench.spi.KernelValues;

/**
 * One sweep of a Markov chain whose stationary density is det K (Tjelmeland 2004). Given the other
 * nodes, det K is proportional to the residual variance r_{−i} at node i. So each node in turn is
 * chosen anew among its old place and its {@link Rivals},
 *
 * <pre>P(x_i = y) ∝ weight(y) · r_{−i}(y).</pre>
 *
 * Halving the nodes gives every r_{−i} in O(N³) for the whole sweep, with no downdating of a
 * factor.
 */
final class VolumeChain {
  private final Rivals rivals;

  /** Which member of its group each node is; at first its old place. */
  private final int[] chosen;

  private VolumeChain(Rivals rivals, int n) {
    this.rivals = rivals;
    chosen = new int[n];
  }

  /** The nodes after the sweep. */
  static double[][] sweep(KernelValues kernel, Rivals rivals, Precision precision) {
    Points groups = rivals.points(precision);
    int n = groups.size() / GROUP;
    VolumeChain chain = new VolumeChain(rivals, n);
    chain.update(Residuals.of(kernel, groups), 0, n);
    return IntStream.range(0, n)
        .mapToObj(i -> rivals.point(i, chain.chosen[i]))
        .toArray(double[][]::new);
  }

  /**
   * Updates the nodes {@code from} up to {@code to}, from r on their groups given all other nodes.
   */
  private void update(Residuals r, int from, int to) {
    if (to - from == 1) {
      chosen[from] = choose(r, from);
      return;
    }
    int middle = (from + to) / 2;
    Span lower = new Span(from, middle);
    Span upper = new Span(middle, to);
    update(given(r, from, lower, upper), from, middle);
    update(given(r, from, upper, lower), middle, to);
  }

  /** From r on the groups from {@code first} on, r on some of those given the nodes of others. */
  private Residuals given(Residuals r, int first, Span kept, Span fixed) {
    int size = GROUP * kept.size();
    int[] positions = new int[size + fixed.size()];
    for (int k = 0; k < size; k++) {
      positions[k] = GROUP * (kept.from() - first) + k;
    }
    for (int i = fixed.from(); i < fixed.to(); i++) {
      positions[size + i - fixed.from()] = GROUP * (i - first) + chosen[i];
    }
    // The fixed nodes stay at the end of the points, where nothing looks at them again.
    Residuals part = r.select(positions);
    part.add(size, positions.length);
    return part;
  }

  private int choose(Residuals r, int i) {
    double[] cumulative = new double[GROUP];
    double total = 0;
    double noise = 0;
    for (int k = 0; k < GROUP; k++) {
      total += rivals.weight(i, k) * Math.max(0, r.at(k));
      noise += rivals.weight(i, k) * r.noise(k);
      cumulative[k] = total;
    }
    if (!(noise < Residuals.TOLERANCE * total)) {
      throw new Imprecise("a node's residuals are lost in rounding");
    }
    return Bisection.firstAtLeast(cumulative, rivals.uniform(i) * total);
  }
}
