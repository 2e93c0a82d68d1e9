package org.quadbench.numerics.loops;

import static org.quadbench.numerics.loops.Exact.productError;

/** Loops that gather one result from a row, which Java does not vectorise by itself. */
class Reductions {
  static final Twin<Reductions> TWIN = new Twin<>(Reductions.class, new Reductions());

  /** Σ x[i]·y[i] over a multiple of eight elements, in four interleaved sums of pairs. */
  double dot(double[] x, double[] y, int from, int to) {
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

  /** Adds the x[i]·y[i] to four sums in turn. */
  void addTerms(DoubleDoubles sums, DoubleDoubles x, DoubleDoubles y, int from, int to) {
    for (int i = from; i < to; i++) {
      double a = x.hi()[i];
      double b = y.hi()[i];
      double product = a * b;
      double cross = a * y.lo()[i] + x.lo()[i] * b;
      sums.addAt((i - from) & 3, product, productError(a, b, product) + cross);
    }
  }

  /** As {@link Rows#between}, for the elements from one on. */
  boolean between(double[] x, int from, double lower, double upper) {
    for (int i = from; i < x.length; i++) {
      if (!(x[i] >= lower && x[i] <= upper)) {
        return false;
      }
    }
    return true;
  }
}
