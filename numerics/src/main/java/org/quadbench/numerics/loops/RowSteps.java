package org.quadbench.numerics.loops;

/**
 * What {@link Rows} hands to vector instructions. A step that returns an index does whole vectors
 * up to there, and leaves the rest to the plain loop; without vectors, that is everything.
 */
interface RowSteps {
  Twin<RowSteps> TWIN = new Twin<>(RowSteps.class, new RowSteps() {});

  /** Σ x[i]·y[i] over a multiple of eight elements, in four interleaved sums of pairs. */
  default double dot(double[] x, double[] y, int from, int to) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    for (int i = from; i < to; i += 8) {
      s0 += x[i] * y[i] + x[i + 4] * y[i + 4];
      s1 += x[i + 1] * y[i + 1] + x[i + 5] * y[i + 5];
      s2 += x[i + 2] * y[i + 2] + x[i + 6] * y[i + 6];
      s3 += x[i + 3] * y[i + 3] + x[i + 7] * y[i + 7];
    }
    return (s0 + s1) + (s2 + s3);
  }

  default int add(double[] y, double a, double[] x, int from, int to) {
    return from;
  }

  default int addFour(
      double[] y,
      double a0,
      double[] x0,
      double a1,
      double[] x1,
      double a2,
      double[] x2,
      double a3,
      double[] x3,
      int from,
      int to) {
    return from;
  }

  default int subtractFour(
      double[] y,
      double a0,
      double[] x0,
      double a1,
      double[] x1,
      double a2,
      double[] x2,
      double a3,
      double[] x3,
      int from,
      int to) {
    return from;
  }

  /** It stops before a vector with an element that is not between the two. */
  default int between(double[] x, double lower, double upper) {
    return 0;
  }

  default int scale(double[] y, double a, int from, int to) {
    return from;
  }
}
