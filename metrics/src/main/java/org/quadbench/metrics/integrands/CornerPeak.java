package org.quadbench.metrics.integrands;

import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;

/** (1 + Σ a_i t_i)^−(d+1) on the unit cube. */
final class CornerPeak {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;
  private static final int STEPS = 32;

  private CornerPeak() {}

  static Integrand on(Kernel kernel, double[] a) {
    if (!kernel.measure().equals(Measure.uniform(a.length))) {
      throw new NotApplicable("knows the corner peak's integral under the uniform measure only");
    }
    return new Plain(kernel, x -> at(a, x), mean(a, a.length + 1), () -> mean(a, 2 * a.length + 2));
  }

  private static double at(double[] a, double[] t) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * t[i];
    }
    return StrictMath.pow(1 + sum, -(a.length + 1));
  }

  /**
   * The mean of (1 + a·t)^−p. Its closed form alternates over the 2^d corners, and cancels. But (1
   * + z)^−p = ∫ s^(p−1) e^−s(1+z) ds/(p − 1)!, in which the axes part into the positive factors (1
   * − e^−sa)/sa; in log s the trapezoidal rule converges geometrically, to 1e-20 at this step.
   */
  private static double mean(double[] a, int p) {
    Reals log =
        WIDE.of(
            IntStream.range(-36 * STEPS, 7 * STEPS).mapToDouble(k -> (double) k / STEPS).toArray());
    Reals s = log.exp();
    Real factorial = WIDE.real(1);
    for (int k = 2; k < p; k++) {
      factorial = factorial.times(k);
    }
    Reals terms = log.times(p).minus(s).plus(factorial.log().negate()).exp();
    for (double steepness : a) {
      Reals z = s.times(steepness);
      terms = terms.times(z.negate().exp().negate().plus(1)).dividedBy(z);
    }
    return terms.sum().at(0) / STEPS;
  }
}
