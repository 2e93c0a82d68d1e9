package org.quadbench.samplers;

import org.quadbench.numerics.Rng;
import org.quadbench.numerics.Rows;
import org.quadbench.spi.BasisDraws;

/**
 * The projection DPP of any set of basis functions (Hough et al. 2006). Each node is proposed from
 * the mixture of their φ² dω, and accepted with the share of its feature vector's squared norm that
 * is orthogonal to the nodes so far.
 */
final class ChainRule {
  private ChainRule() {}

  static double[][] draw(BasisDraws draws, int[] indices, Rng rng) {
    int n = indices.length;
    BasisDraws.Features features = draws.features(indices);
    Complement complement = new Complement(n);
    double[][] nodes = new double[n][];
    double[] f = new double[n];
    for (int i = 0; i < n; ) {
      double[] x = draws.draw(indices[rng.nextInt(n)], rng);
      features.at(x, f);
      double norm = Rows.dot(f, f, 0, n);
      if (rng.uniform() * norm < complement.residual(f)) {
        complement.shrink();
        nodes[i++] = x;
      }
    }
    return nodes;
  }

  static double bytes(int n) {
    return 8.0 * n * n + 1024.0 * n;
  }

  static double cost(int n) {
    return (n + 100.0) * n * n + 5000.0 * n;
  }
}
