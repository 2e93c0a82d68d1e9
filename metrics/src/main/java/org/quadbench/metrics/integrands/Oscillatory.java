package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.function.Function;
import org.apache.commons.math3.complex.Complex;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.vocabulary.NormalMarginal;

/** cos(2πu + Σ a_i t_i), the real part of a product of exponentials. */
final class Oscillatory {
  /** The mean of exp(iat), with the error in its modulus. */
  private record Characteristic(Complex value, double error) {}

  private Oscillatory() {}

  static Integrand on(Kernel kernel, List<Factor> factors, double u) {
    List<Factor> doubled =
        factors.stream().map(f -> new Factor(f.axis(), 2 * f.a(), 0, f.jump())).toList();
    return new FormulaIntegrand(
        kernel,
        (x, rounded) -> at(factors, u, Formulas.own(factors, x), Reals.CosSin::cos),
        () -> mean(factors, u),
        () -> mean(doubled, 2 * u).plus(Approximation.ONE).times(0.5));
  }

  private static Evaluation at(
      List<Factor> factors, double u, Points t, Function<Reals.CosSin, Reals> part) {
    Evaluation angle = Formulas.linear(factors, t);
    Reals halfTurns = angle.values().times(t.precision().pi().pow(-1)).plus(2 * u);
    return new Evaluation(
        part.apply(halfTurns.cosSinPi()), angle.rounding().plus(8 * u * Axis.EPSILON));
  }

  /** The real part may cancel, so its error is that of the whole complex product. */
  private static Approximation mean(List<Factor> factors, double u) {
    Reals.CosSin phase = Precision.DOUBLE_DOUBLE.of(2 * u).cosSinPi();
    Complex product = new Complex(phase.cos().at(0), phase.sin().at(0));
    double error = Axis.EPSILON;
    Memo<Factor, Characteristic> means = new Memo<>(Oscillatory::characteristic);
    for (Factor factor : factors) {
      Characteristic z = means.at(factor);
      error = error * (z.value().abs() + z.error()) + product.abs() * z.error();
      product = product.multiply(z.value());
      error += 2 * Axis.EPSILON * product.abs() + Double.MIN_VALUE;
    }
    return Approximation.of(product.getReal(), error);
  }

  private static Characteristic characteristic(Factor factor) {
    double a = factor.a();
    if (factor.axis().uniform()) {
      double sine = StrictMath.sin(a / 2);
      Complex z = new Complex(StrictMath.sin(a) / a, 2 * sine * sine / a);
      return new Characteristic(z, 4 * Axis.EPSILON * z.abs());
    }
    if (factor.axis().marginal() instanceof NormalMarginal normal) {
      // exp(iaμ − a²σ²/2)
      Precision wide = Precision.DOUBLE_DOUBLE;
      Reals.CosSin phase =
          wide.of(wide.real(a).times(normal.mean()).dividedBy(wide.pi())).cosSinPi();
      double size =
          wide.of(a).times(normal.std()).square().times(-0.5).max(-Formulas.VANISHING).exp().at(0);
      Complex z = new Complex(phase.cos().at(0), phase.sin().at(0)).multiply(size);
      return new Characteristic(z, 4 * Axis.EPSILON * size + Double.MIN_VALUE);
    }
    Approximation cos = mean(factor, Reals.CosSin::cos);
    Approximation sin = mean(factor, Reals.CosSin::sin);
    return new Characteristic(
        new Complex(cos.value().doubleValue(), sin.value().doubleValue()),
        cos.error().plus(sin.error()).doubleValue());
  }

  private static Approximation mean(Factor factor, Function<Reals.CosSin, Reals> part) {
    return TanhSinh.mean(t -> at(List.of(factor), 0, Points.onLine(t), part), List.of(), factor);
  }
}
