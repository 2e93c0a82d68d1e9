package org.quadbench.kernels.sobolev;

import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.quadbench.numerics.loops.Rows;

/**
 * Solves K₀ w = b + constant among weights that sum to zero, for the Sobolev kernel of order s.
 *
 * <p>Such weights are w = Δᵀa, where Δ takes s! times the divided differences of order s around the
 * circle θ = 2πx. By Peano's theorem (Δf)_i = ∫ M_i f^(s) dθ, with M_i the B-spline of order s and
 * integral 1, so the system is 2π·weight·G a = Δb, where G_ij = ∫ M_i M_j dθ is banded and well
 * conditioned (de Boor, A Practical Guide to Splines).
 */
final class Splines {
  private final int order;
  private final int n;

  /** θ_{i+k} − θ_i, for i up to n + order. */
  private final double[][] spans;

  /** k / (θ_{i+k} − θ_i). */
  private final double[][] rates;

  private final CyclicBand gram;

  /** Takes the angle from each node to the next, and the Gauss rule of s points on [0, 1]. */
  Splines(Sobolev axis, double[] gaps, GaussIntegrator gauss) {
    this.order = axis.order();
    this.n = gaps.length;
    spans = Rows.zeros(order + 1, n + order + 1);
    rates = Rows.zeros(order + 1, n + order + 1);
    for (int k = 1; k <= order; k++) {
      for (int i = 0; i < spans[k].length; i++) {
        spans[k][i] = spans[k - 1][i] + gaps[i + k - 1 < n ? i + k - 1 : i + k - 1 - n];
        rates[k][i] = k / spans[k][i];
      }
    }
    double[][] bands = Rows.zeros(order, n + order);
    for (int point = 0; point < order; point++) {
      addProducts(
          bands, gauss.getPoint(point), 2 * Math.PI * axis.weight() * gauss.getWeight(point));
    }
    for (double[] band : bands) {
      for (int i = n; i < band.length; i++) {
        band[i - n] += band[i];
      }
    }
    gram = new CyclicBand(bands, n);
  }

  /** Adds weight·gap·M_i M_{i+d} at one point of every gap to bands[d][i]. */
  private void addProducts(double[][] bands, double fraction, double weight) {
    // Entry j of m[r] is M_{j+r} in the gap j + order − 1, which M_j is the first to reach.
    double[][] m = Rows.zeros(order + 1, n);
    System.arraycopy(rates[1], order - 1, m[order - 1], 0, n);
    for (int k = 2; k <= order; k++) {
      for (int r = order - k; r < order; r++) {
        raise(m[r], m[r + 1], k, r, fraction);
      }
    }
    for (int r = 0; r < order; r++) {
      for (int d = 0; r + d < order; d++) {
        for (int j = 0; j < n; j++) {
          bands[d][j + r] += weight * spans[1][j + order - 1] * m[r][j] * m[r + d][j];
        }
      }
    }
  }

  /** The recurrence of de Boor and Cox, from order k − 1 to k. */
  private void raise(double[] own, double[] next, int k, int r, double fraction) {
    double[] before = spans[order - 1 - r];
    double[] after = spans[r + k - order];
    double[] rate = rates[k];
    double[] gap = spans[1];
    double factor = 1.0 / (k - 1);
    for (int j = 0; j < n; j++) {
      double left = before[j + r] + fraction * gap[j + order - 1];
      double right = after[j + order] + (1 - fraction) * gap[j + order - 1];
      own[j] = (left * own[j] + right * next[j]) * rate[j + r] * factor;
    }
  }

  /** The weights, for b in the order of the nodes. */
  double[] solve(double[] b) {
    double[] y = b.clone();
    for (int k = 1; k <= order; k++) {
      double[] rate = rates[k];
      double first = y[0];
      for (int i = 0; i < n - 1; i++) {
        y[i] = (y[i + 1] - y[i]) * rate[i];
      }
      y[n - 1] = (first - y[n - 1]) * rate[n - 1];
    }
    gram.solve(y);
    for (int k = order; k >= 1; k--) {
      double[] rate = rates[k];
      double previous = y[n - 1] * rate[n - 1];
      for (int i = 0; i < n; i++) {
        double scaled = y[i] * rate[i];
        y[i] = previous - scaled;
        previous = scaled;
      }
    }
    return y;
  }
}
