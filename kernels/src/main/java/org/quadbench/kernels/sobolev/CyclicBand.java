package org.quadbench.kernels.sobolev;

import org.quadbench.numerics.loops.Rows;

/** L D Lᵀ of a positive definite band that wraps around, which fills in its last rows only. */
final class CyclicBand {
  private final int n;
  private final int reach;

  /** The rows before the border. */
  private final int inner;

  /** Entry (i + d, i) of L at band[d][i], within the inner rows. */
  private final double[][] band;

  /** The last rows of L, whole. */
  private final double[][] border;

  private final double[] reciprocals;

  /** Takes over bands[d][i], the entry (i, i + d mod n), for n more than twice the largest d. */
  CyclicBand(double[][] bands, int n) {
    this.n = n;
    reach = bands.length - 1;
    inner = n - reach;
    band = bands;
    border = Rows.zeros(reach, n);
    reciprocals = new double[n];
    for (int d = 0; d <= reach; d++) {
      for (int i = inner - d; i < n; i++) {
        int j = (i + d) % n;
        border[Math.max(i, j) - inner][Math.min(i, j)] = bands[d][i];
        bands[d][i] = 0;
      }
    }
    for (int k = 0; k < n; k++) {
      eliminate(k);
    }
  }

  private void eliminate(int k) {
    double reciprocal = 1 / (k < inner ? band[0][k] : border[k - inner][k]);
    reciprocals[k] = reciprocal;
    for (int r = reach - 1; r >= 0 && inner + r > k; r--) {
      double factor = border[r][k] * reciprocal;
      for (int d = 1; d <= reach && k + d < inner; d++) {
        border[r][k + d] -= factor * band[d][k];
      }
      for (int q = r; q >= 0 && inner + q > k; q--) {
        border[r][inner + q] -= factor * border[q][k];
      }
      border[r][k] = factor;
    }
    for (int d = reach; d >= 1; d--) {
      double factor = band[d][k] * reciprocal;
      for (int e = d; e >= 1; e--) {
        band[d - e][k + e] -= factor * band[e][k];
      }
      band[d][k] = factor;
    }
  }

  /** Replaces y by A⁻¹ y. */
  void solve(double[] y) {
    for (int k = 0; k < inner; k++) {
      for (int d = 1; d <= reach; d++) {
        y[k + d] -= band[d][k] * y[k];
      }
    }
    for (int r = 0; r < reach; r++) {
      y[inner + r] -= Rows.dot(border[r], y, 0, inner + r);
    }
    for (int k = 0; k < n; k++) {
      y[k] *= reciprocals[k];
    }
    for (int r = reach - 1; r >= 0; r--) {
      Rows.add(y, -y[inner + r], border[r], 0, inner + r);
    }
    for (int k = inner - 1; k >= 0; k--) {
      double sum = y[k];
      for (int d = reach; d >= 1; d--) {
        sum -= band[d][k] * y[k + d];
      }
      y[k] = sum;
    }
  }
}
