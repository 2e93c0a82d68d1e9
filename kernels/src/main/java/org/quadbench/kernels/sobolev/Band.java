package org.quadbench.kernels.sobolev;

/** L D Lᵀ in doubles of a positive definite matrix with at most three diagonals above its own. */
final class Band {
  static final int REACH = 3;

  /** Solutions that decay stop here, before the slow numbers at the end of the range. */
  private static final double NEGLIGIBLE = 0x1p-1000;

  private final int from;
  private final int to;

  /** 1/D_ii, and then the entries (i + d, i) of L. */
  private final double[][] factors;

  /**
   * Factors in place the rows {@code from} up to but without {@code to}.
   *
   * @param diagonals four arrays, with the entry (i, i + d) at [d][i]; zero past the last row
   */
  Band(double[][] diagonals, int from, int to) {
    this.from = from;
    this.to = to;
    this.factors = diagonals;
    double[] main = diagonals[0];
    double[] first = diagonals[1];
    double[] second = diagonals[2];
    double[] third = diagonals[3];
    // What earlier rows take from the entry (i + j, i + k) is kept in sjk.
    double s00 = 0;
    double s01 = 0;
    double s02 = 0;
    double s11 = 0;
    double s12 = 0;
    double s22 = 0;
    for (int i = from; i < to; i++) {
      double reciprocal = 1 / (main[i] - s00);
      double u1 = first[i] - s01;
      double u2 = second[i] - s02;
      double u3 = third[i];
      double l1 = u1 * reciprocal;
      double l2 = u2 * reciprocal;
      double l3 = u3 * reciprocal;
      s00 = s11 + l1 * u1;
      s01 = s12 + l1 * u2;
      s02 = l1 * u3;
      s11 = s22 + l2 * u2;
      s12 = l2 * u3;
      s22 = l3 * u3;
      main[i] = reciprocal;
      first[i] = l1;
      second[i] = l2;
      third[i] = l3;
    }
  }

  /** Replaces these rows of y by L⁻¹ y. */
  void forward(double[] y) {
    double[] first = factors[1];
    double[] second = factors[2];
    double[] third = factors[3];
    // The term of the row just before is kept apart, since each row has to wait for it.
    double nearest = 0;
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    for (int i = from; i < to; i++) {
      double value = y[i] - s0 - nearest;
      if (Math.abs(value) < NEGLIGIBLE) {
        value = 0;
      }
      nearest = first[i] * value;
      s0 = s1;
      s1 = s2 + second[i] * value;
      s2 = third[i] * value;
      y[i] = value;
    }
  }

  /** aᵀD⁻¹b over these rows. */
  double inner(double[] a, double[] b) {
    double[] reciprocals = factors[0];
    double even = 0;
    double odd = 0;
    int i = from;
    for (; i < to - 1; i += 2) {
      even += a[i] * reciprocals[i] * b[i];
      odd += a[i + 1] * reciprocals[i + 1] * b[i + 1];
    }
    return i < to ? even + odd + a[i] * reciprocals[i] * b[i] : even + odd;
  }

  /** Replaces these rows of y by L⁻ᵀD⁻¹ y. */
  void backward(double[] y) {
    double[] reciprocals = factors[0];
    double[] first = factors[1];
    double[] second = factors[2];
    double[] third = factors[3];
    double x1 = 0;
    double x2 = 0;
    double x3 = 0;
    for (int i = to - 1; i >= from; i--) {
      double value = y[i] * reciprocals[i] - third[i] * x3 - second[i] * x2 - first[i] * x1;
      x3 = x2;
      x2 = x1;
      x1 = value;
      y[i] = value;
    }
  }
}
