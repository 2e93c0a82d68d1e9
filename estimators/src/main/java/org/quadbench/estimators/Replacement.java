package org.quadbench.estimators;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.theory.Companion;

/**
 * The companion of a projection DPP on any basis: one node, chosen uniformly, is replaced by a draw
 * y from a density ρ. With ℓ_i the cardinal function of node i, whose coefficients are row i of
 * Φ_N⁻¹, the new set has this density against the DPP:
 *
 * <pre>q(x) = (1/N) Σ ρ(x_i) ‖ℓ_i‖²</pre>
 *
 * An interpolation weight has w_i² ≤ ‖g‖² ‖ℓ_i‖², so q is large wherever the error is.
 */
record Replacement(NewNode newNode) implements Companion {
  @Override
  public Draw draw(Nodes x, Rng rng) {
    int n = x.size();
    int replaced = rng.nextInt(n);
    double[][] points = new double[n + 1][];
    Arrays.setAll(points, i -> i < n ? x.point(i) : newNode.draw(n, rng));

    // A column's factor cancels in ρ(x_i) ‖ℓ_i‖².
    NewNode.Table table = newNode.at(n, points);
    double[][] phi = table.phi;
    double[] rho = table.rho;
    double[] atNew = IntStream.range(0, n).mapToDouble(m -> phi[m][n]).toArray();
    double[][] cardinals = inverse(phi, n);
    double atOriginal = density(cardinals, rho);

    // With y in the place of x_j: ℓ_j′ = ℓ_j/ℓ_j(y), and ℓ_i′ = ℓ_i − ℓ_i(y) ℓ_j′.
    double[] pivot = cardinals[replaced];
    divide(pivot, Rows.dot(pivot, atNew, 0, n));
    for (int i = 0; i < n; i++) {
      if (i != replaced) {
        Rows.add(cardinals[i], -Rows.dot(cardinals[i], atNew, 0, n), pivot, 0, n);
      }
    }
    rho[replaced] = rho[n];
    points[replaced] = points[n];
    double atCompanion = density(cardinals, rho);
    return new Draw(
        Nodes.of(Arrays.copyOf(points, n)),
        atOriginal,
        Double.isNaN(atCompanion) ? Double.POSITIVE_INFINITY : atCompanion);
  }

  /**
   * The inverse of the leading n × n block, by Gauss-Jordan elimination in place. A DPP keeps the
   * block far from singular, so doubles suffice.
   */
  private static double[][] inverse(double[][] a, int n) {
    int[] from = IntStream.range(0, n).toArray();
    for (int k = 0; k < n; k++) {
      int best = k;
      for (int i = k + 1; i < n; i++) {
        best = Math.abs(a[i][k]) > Math.abs(a[best][k]) ? i : best;
      }
      double[] pivot = a[best];
      a[best] = a[k];
      a[k] = pivot;
      int source = from[best];
      from[best] = from[k];
      from[k] = source;
      double divisor = pivot[k];
      pivot[k] = 1;
      divide(pivot, divisor);
      for (int i = 0; i < n; i++) {
        if (i != k) {
          double factor = a[i][k];
          a[i][k] = 0;
          Rows.add(a[i], -factor, pivot, 0, n);
        }
      }
    }
    double[][] inverse = Rows.zeros(n, n);
    for (int i = 0; i < n; i++) {
      for (int k = 0; k < n; k++) {
        inverse[i][from[k]] = a[i][k];
      }
    }
    return inverse;
  }

  private static void divide(double[] row, double divisor) {
    for (int i = 0; i < row.length; i++) {
      row[i] /= divisor;
    }
  }

  private static double density(double[][] cardinals, double[] rho) {
    int n = cardinals.length;
    double sum = 0;
    for (int i = 0; i < n; i++) {
      sum += rho[i] * Rows.dot(cardinals[i], cardinals[i], 0, n);
    }
    return sum / n;
  }
}
