package org.quadbench.metrics.integrands;

import com.google.common.math.BigIntegerMath;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NotApplicable;

/** (1 + Σ a_i t_i)^−(d+1) on the unit cube. */
final class CornerPeak {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;

  private CornerPeak() {}

  static Integrand on(Kernel kernel, List<Factor> factors) {
    if (!factors.stream().allMatch(factor -> factor.axis().uniform())) {
      throw new NotApplicable("is defined under the uniform measure only");
    }
    double[] a = factors.stream().mapToDouble(Factor::a).toArray();
    return new FormulaIntegrand(
        kernel,
        (x, rounded) -> at(factors, Formulas.own(factors, x)),
        () -> Approximation.rounded(mean(a, a.length + 1)),
        () -> Approximation.rounded(mean(a, 2 * a.length + 2)));
  }

  private static Evaluation at(List<Factor> factors, Points t) {
    Evaluation sum = Formulas.linear(factors, t);
    Reals base = sum.values().plus(1);
    Reals log = base.log();
    Reals error = sum.rounding().dividedBy(base).plus(log.times(3).plus(1).times(Axis.EPSILON));
    return Formulas.exp(log.times(-(factors.size() + 1)), error.times(factors.size() + 1));
  }

  /**
   * The mean of (1 + a·t)^−p. Its closed form alternates over the 2^d corners, and cancels. But (1
   * + z)^−p = ∫ s^(p−1) e^−s(1+z) ds/(p − 1)!, in which the axes part into the positive factors (1
   * − e^−sa)/sa; in log s the trapezoidal rule converges geometrically, to 1e-20 at this step.
   */
  private static double mean(double[] a, int p) {
    // The peak is 1/√p wide in log s.
    int steps = p <= 256 ? 32 : 128;
    Reals log =
        WIDE.of(
            IntStream.range(-36 * steps, 8 * steps).mapToDouble(k -> (double) k / steps).toArray());
    Reals s = log.exp();
    Real factorial = WIDE.real(BigIntegerMath.factorial(p - 1));
    Reals terms = log.times(p).minus(s).plus(factorial.log().negate()).exp();
    for (double steepness : a) {
      Reals z = s.times(steepness);
      terms = terms.times(z.negate().exp().negate().plus(1)).dividedBy(z);
    }
    return terms.sum().at(0) / steps;
  }
}
