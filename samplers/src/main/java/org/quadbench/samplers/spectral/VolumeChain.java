package org.quadbench.samplers.spectral;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.pivoting.Dilation;
import org.quadbench.samplers.pivoting.DrawPrecision;
import org.quadbench.samplers.pivoting.Residuals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;

/**
 * A Markov chain whose stationary density is det K (Tjelmeland 2004). Given the other nodes, det K
 * is proportional to the residual variance r_{−i} at node i. So a sweep chooses each node in turn
 * anew among its {@link Rivals},
 *
 * <pre>P(x_i = y) ∝ weight(y) · r_{−i}(y).</pre>
 */
record VolumeChain(Kernel kernel, int sweeps) {
  /** The nodes after all the sweeps. */
  double[][] from(double[][] start, Rng rng) {
    KernelValues k = kernel.require(Capability.VALUES);
    Dilation space = new Dilation(kernel.measure());
    double spacing = 2 * StrictMath.pow(start.length, -1.0 / kernel.measure().dimension());
    DrawPrecision ladder = new DrawPrecision(kernel);
    double[][] nodes = start;
    for (int i = 0; i < sweeps; i++) {
      List<Rivals> rivals = Stream.of(nodes).map(x -> Rivals.of(x, space, spacing, rng)).toList();
      double[][] y =
          rivals.stream().map(Rivals::points).flatMap(Stream::of).toArray(double[][]::new);
      int[] chosen =
          ladder.climb(nodes.length, p -> sweep(new Residuals(k, Points.of(p, y)), rivals));
      nodes = Arrays.stream(chosen).mapToObj(j -> y[j]).toArray(double[][]::new);
    }
    return nodes;
  }

  /**
   * Chooses the first half of some nodes given the old places of the second, and then the second
   * half given the new places of the first. That gives every r_{−i} in O(N³) for the whole sweep,
   * and no node is ever taken out of a factor.
   *
   * @param r on the points of these rivals, given all other nodes
   * @return the positions of the chosen points in r
   */
  private static int[] sweep(Residuals r, List<Rivals> rivals) {
    int n = rivals.size();
    if (n == 1) {
      return new int[] {rivals.get(0).choose(r)};
    }
    int middle = n / 2 * Rivals.COUNT;
    int[] old = new int[n - n / 2];
    Arrays.setAll(old, i -> middle + i * Rivals.COUNT);
    int[] first = sweep(r.given(old, 0, middle), rivals.subList(0, n / 2));
    int[] second = sweep(r.given(first, middle, n * Rivals.COUNT), rivals.subList(n / 2, n));
    Arrays.setAll(second, i -> middle + second[i]);
    return Ints.concat(first, second);
  }
}
