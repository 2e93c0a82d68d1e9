package org.quadbench.metrics.integrands;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.complex.Complex;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;

/** cos(2πu + Σ a_i t_i), the real part of a product of exponentials. */
final class Oscillatory {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;

  private Oscillatory() {}

  static Integrand on(Kernel kernel, double[] a, double u) {
    List<Axis> axes = Axis.of(kernel.measure(), 0);
    Reals halfTurns = WIDE.of(a).times(WIDE.real(1).dividedBy(WIDE.pi()));
    // In doubles the angle, which may be in the hundreds, would lose digits of the cosine.
    ToDoubleFunction<double[]> f =
        x -> {
          double[] t = new double[a.length];
          Arrays.setAll(t, i -> axes.get(i).own(x[i]));
          Reals angle = halfTurns.dot(WIDE.of(t)).plus(2 * u);
          return StrictMath.cos(Math.PI * angle.plus(-2 * Math.rint(angle.at(0) / 2)).at(0));
        };
    double[] doubled = Arrays.stream(a).map(frequency -> 2 * frequency).toArray();
    // What remains is the rounding of each t, which is at most 1 wherever it differs from x.
    double rounding = Precision.DOUBLE.epsilon() * (4 + Arrays.stream(a).sum());
    return new Plain(
        kernel, f, x -> rounding, mean(axes, a, u), () -> (1 + mean(axes, doubled, 2 * u)) / 2);
  }

  private static double mean(List<Axis> axes, double[] a, double u) {
    Reals.CosSin phase = WIDE.of(2 * u).cosSinPi();
    Complex product = new Complex(phase.cos().at(0), phase.sin().at(0));
    for (int i = 0; i < a.length; i++) {
      product = product.multiply(characteristic(axes.get(i), a[i]));
    }
    return product.getReal();
  }

  /** The mean of exp(iat). */
  private static Complex characteristic(Axis axis, double a) {
    if (axis.uniform()) {
      double sine = StrictMath.sin(a / 2);
      return new Complex(StrictMath.sin(a) / a, 2 * sine * sine / a);
    }
    return new Complex(
        axis.mean(t -> StrictMath.cos(a * t), List.of()),
        axis.mean(t -> StrictMath.sin(a * t), List.of()));
  }
}
