package org.quadbench.kernels.sobolev;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.loops.Rows;

/**
 * K₀ w for the Sobolev kernel of order s, by integrating 2s times around the circle θ = 2πx.
 *
 * <p>G_0 = 2π Σ w_i δ(θ − θ_i) − Σ w_i, and G_k is the antiderivative of G_{k−1} with mean zero: a
 * polynomial between nodes. Then K₀ w = weight·(−1)^s G_2s.
 */
final class Antiderivatives {
  private final Sobolev axis;
  private final int levels;

  /** gap^l / l! for l ≥ 1. */
  private final double[][] powers;

  /** G_k just right of each node. */
  private final double[][] values;

  private final double[] steps;
  private final double[] rest;
  private final double[] sizes;

  /** Takes the angle from each node to the next. */
  Antiderivatives(Sobolev axis, double[] gaps) {
    int n = gaps.length;
    this.axis = axis;
    levels = 2 * axis.order();
    powers = new double[levels + 2][];
    powers[1] = gaps;
    for (int l = 2; l < powers.length; l++) {
      powers[l] = new double[n];
      multiplyAdd(powers[l], powers[l - 1], gaps, 1.0 / l);
    }
    values = Rows.zeros(levels + 1, n);
    steps = new double[n];
    rest = new double[n];
    sizes = new double[levels + 1];
  }

  /** K₀ w, for weights in the order of the nodes. */
  double[] times(double[] w) {
    int n = w.length;
    double mass = 0;
    double absolute = 0;
    for (double weight : w) {
      mass += weight;
      absolute += Math.abs(weight);
    }
    sizes[0] = absolute;
    for (int i = 0; i < n; i++) {
      steps[i] = 2 * Math.PI * w[i + 1 < n ? i + 1 : 0] - mass * powers[1][i];
    }
    for (int k = 1; k <= levels; k++) {
      // Taylor's formula for the integral of G_k over each gap, less its first term.
      Arrays.fill(rest, 0);
      Rows.add(rest, -mass, powers[k + 1], 0, n);
      for (int l = 1; l < k; l++) {
        multiplyAdd(rest, values[k - l], powers[l + 1], 1);
      }
      sizes[k] = integrate(values[k]);
    }
    double[] product = new double[n];
    Rows.add(product, axis.order() % 2 == 0 ? axis.weight() : -axis.weight(), values[levels], 0, n);
    return product;
  }

  /**
   * Sums the steps into g with mean zero, leaves g's own steps, and returns its root mean square.
   */
  private double integrate(double[] g) {
    double[] gaps = powers[1];
    double sum = 0;
    double integral = 0;
    for (int i = 0; i < g.length; i++) {
      g[i] = sum;
      integral += sum * gaps[i] + rest[i];
      sum += steps[i];
    }
    double mean = integral / (2 * Math.PI);
    for (int i = 0; i < g.length; i++) {
      double centred = g[i] - mean;
      g[i] = centred;
      steps[i] = centred * gaps[i] + rest[i];
    }
    return Rows.norm(g) / Math.sqrt(g.length);
  }

  /**
   * The rounding error in the last wᵀK₀ w. An error in G_k reaches it through ∫ G_k G_{2s−k}, and
   * one in the gaps through G_{2s−1}.
   */
  double formError() {
    double unit = Precision.DOUBLE.epsilon() * (16 + steps.length);
    double sum = sizes[0] * sizes[levels - 1];
    double total = 0;
    for (int k = 0; k <= levels; k++) {
      sum += sizes[k] * sizes[levels - k];
      total += sizes[k];
    }
    return axis.weight() * unit * (sum + unit * total * total);
  }

  private static void multiplyAdd(double[] sum, double[] a, double[] b, double factor) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += a[i] * b[i] * factor;
    }
  }
}
