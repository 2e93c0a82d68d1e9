package org.quadbench.kernels.sobolev;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.gram.Gram;

/**
 * K₀ w for the Sobolev kernel of order s, by integrating 2s times around the circle θ = 2πx.
 *
 * <p>G_0 = 2π Σ w_i δ(θ − θ_i) − Σ w_i, and G_k is the antiderivative of G_{k−1} with mean zero: a
 * polynomial between nodes. Then K₀ w = weight·(−1)^s G_2s.
 */
final class Antiderivatives {
  private final Sobolev axis;
  private final int n;
  private final int levels;

  /** gap^l / l! for l ≥ 1, and the same for the widest gap. */
  private final double[][] powers;

  private final double[] widest;

  /** G_k just right of each node, and its root mean square there. */
  private final double[][] values;

  private final double[] sizes;

  /**
   * Taylor's formula for the integral of G_k over each gap, less its first term; by parity of k.
   */
  private final double[][] rests;

  /** Takes the distance from each node to the next. */
  Antiderivatives(Sobolev axis, Reals gaps) {
    this.axis = axis;
    n = gaps.size();
    levels = 2 * axis.order();
    powers = new double[levels + 2][];
    powers[1] = gaps.toDoubles();
    Rows.scale(powers[1], 2 * Math.PI, 0, n);
    int longest = 0;
    for (int i = 1; i < n; i++) {
      longest = powers[1][i] > powers[1][longest] ? i : longest;
    }
    widest = new double[levels + 2];
    widest[0] = 1;
    for (int l = 1; l < powers.length; l++) {
      powers[l] = l == 1 ? powers[1] : product(powers[l - 1], powers[1], 1.0 / l);
      widest[l] = powers[l][longest];
    }
    values = Rows.zeros(levels + 1, n);
    rests = Rows.zeros(2, n);
    sizes = new double[levels + 1];
  }

  /** K₀ w and its form, for weights in the order of the nodes. */
  Gram.Form form(Reals weights) {
    double[] w = Storage.high(weights);
    double[] steps = rests[0];
    double mass = w[0];
    double absolute = Math.abs(w[0]);
    for (int i = 1; i < w.length; i++) {
      mass += w[i];
      absolute += Math.abs(w[i]);
      steps[i - 1] = 2 * Math.PI * w[i];
    }
    steps[n - 1] = 2 * Math.PI * w[0];
    Arrays.fill(values[0], 0);
    double mean = mass;
    for (int k = 1; k <= levels; k++) {
      mean = integrate(k, mean, mass);
    }
    double factor = axis.order() % 2 == 0 ? axis.weight() : -axis.weight();
    double[] top = values[levels];
    double[] product = new double[n];
    for (int i = 0; i < top.length; i++) {
      top[i] -= mean;
      product[i] = factor * top[i];
    }
    sizes[levels] = Rows.norm(top) / Math.sqrt(n);
    Reals value = Precision.DOUBLE.of(Rows.dot(w, product, 0, n));
    return new Gram.Form(Precision.DOUBLE.of(product), value, formError(absolute));
  }

  /** Takes its mean from G_{k−1} and sums it into G_k, whose mean it returns. */
  private double integrate(int k, double lowerMean, double mass) {
    double[] rest = rests[k % 2];
    double[] lowerRest = rests[1 - k % 2];
    double[] lower = values[k - 1];
    double[] g = values[k];
    double[] gaps = powers[1];
    double[] halfSquares = powers[2];
    setMultiple(rest, k == 1 ? 0 : -mass, powers[k + 1]);
    for (int l = 2; l < k; l++) {
      addProduct(rest, values[k - l], powers[l + 1]);
    }
    double sum = 0;
    double integral = 0;
    double square = 0;
    for (int i = 0; i < g.length; i++) {
      double centred = lower[i] - lowerMean;
      double own = rest[i] + centred * halfSquares[i];
      lower[i] = centred;
      rest[i] = own;
      g[i] = sum;
      square += centred * centred;
      integral += sum * gaps[i] + own;
      sum += centred * gaps[i] + lowerRest[i];
    }
    sizes[k - 1] = Math.sqrt(square / n);
    return integral / (2 * Math.PI);
  }

  /**
   * The rounding error in wᵀK₀ w. An error in G_k reaches it through ∫ G_k G_{2s−k}, and one in the
   * gaps through G_{2s−1}. Across a wide gap the terms of G_k are larger than its values.
   */
  private double formError(double absolute) {
    for (int k = levels; k > 0; k--) {
      double size = sizes[k];
      for (int l = 1; l <= k; l++) {
        size += sizes[k - l] * widest[l];
      }
      sizes[k] = size;
    }
    sizes[0] = absolute;
    double unit = Precision.DOUBLE.epsilon() * (16 + n / 2.0);
    double sum = absolute * Math.min(sizes[levels - 1], 3.3 * absolute);
    double total = 0;
    for (int k = 0; k <= levels; k++) {
      // No G_k itself exceeds 2ζ(2)·Σ|w_i|.
      sum += sizes[k] * Math.min(sizes[levels - k], 3.3 * absolute);
      total += sizes[k];
    }
    return axis.weight() * unit * (sum + unit * total * total);
  }

  private static double[] product(double[] a, double[] b, double factor) {
    double[] product = new double[a.length];
    for (int i = 0; i < product.length; i++) {
      product[i] = a[i] * b[i] * factor;
    }
    return product;
  }

  private static void setMultiple(double[] z, double factor, double[] a) {
    for (int i = 0; i < z.length; i++) {
      z[i] = factor * a[i];
    }
  }

  private static void addProduct(double[] z, double[] a, double[] b) {
    for (int i = 0; i < z.length; i++) {
      z[i] += a[i] * b[i];
    }
  }
}
