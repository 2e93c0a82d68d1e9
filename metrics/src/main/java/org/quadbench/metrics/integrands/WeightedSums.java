package org.quadbench.metrics.integrands;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.spi.Integrand.Evaluation;

/**
 * A rule applied to an integrand's values.
 *
 * @param value Σ w_i f(x_i), as an array of one element. It is wider than doubles, so that its own
 *     rounding stays below that of f.
 * @param size Σ |w_i f(x_i)|
 * @param rounding what the rounding of f adds up to, with a unit of the smallest double for each
 *     value or weight that may have underflowed
 */
record WeightedSums(Reals value, double size, double rounding) {
  static WeightedSums of(Evaluation f, Reals weights) {
    Reals sizes = f.values().to(Precision.DOUBLE).abs();
    Reals masses = weights.to(Precision.DOUBLE).abs();
    double underflow =
        Double.MIN_VALUE
            * (masses.sum().at(0) + Math.min(Double.MAX_VALUE / 2, total(sizes)) + sizes.size());
    Precision wide = weights.precision().atLeast(Precision.DOUBLE_DOUBLE);
    return new WeightedSums(
        weights.to(wide).dot(f.values().to(wide)),
        masses.dot(sizes).at(0),
        masses.dot(f.rounding().to(Precision.DOUBLE)).at(0) + underflow);
  }

  /** The same for the weights 1/N and values in doubles, without an array of weights. */
  static WeightedSums ofMeans(Evaluation f) {
    int n = f.values().size();
    double size = total(f.values().to(Precision.DOUBLE));
    if (Double.isInfinite(size)) {
      return of(f, Precision.DOUBLE_DOUBLE.fill(n, Precision.DOUBLE_DOUBLE.real(n).pow(-1)));
    }
    Reals sum = f.values().to(Precision.DOUBLE).wideSum();
    return new WeightedSums(
        sum.dividedBy(Precision.DOUBLE_DOUBLE.fill(1, n)),
        size / n,
        f.rounding().sum().at(0) / n + 2 * Double.MIN_VALUE);
  }

  /** The sum of the sizes, which may overflow although each must be finite. */
  private static double total(Reals values) {
    double[] x = Storage.high(values);
    double even = x.length % 2 == 1 ? Math.abs(x[x.length - 1]) : 0;
    double odd = 0;
    for (int i = 1; i < x.length; i += 2) {
      even += Math.abs(x[i - 1]);
      odd += Math.abs(x[i]);
    }
    double total = even + odd;
    if (!Double.isFinite(total) && !Arrays.stream(x).allMatch(Double::isFinite)) {
      throw new ArithmeticException("the integrand is not finite at a node");
    }
    return total;
  }
}
