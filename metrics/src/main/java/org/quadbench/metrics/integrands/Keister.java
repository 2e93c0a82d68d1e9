package org.quadbench.metrics.integrands;

import java.util.function.Function;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;

/** Keister's ∫ cos|x| exp(−|x|²) dx over all of R^d, as the mean of π^(d/2) cos(|z|/√2). */
final class Keister {
  /** The series alternates, with terms up to e^√(2d). */
  private static final Precision WIDE = new Precision(256);

  static final Definition<?> DEFINITION =
      Definition.integrand(
              "keister",
              "π^(d/2) cos(|z|/√2) for standard normal z, whose mean is ∫ cos|x| exp(−|x|²) dx.",
              Keister::on)
          .citing("Keister 1996");

  private Keister() {}

  private static Integrand on(Kernel kernel) {
    int d = kernel.measure().dimension();
    Function<Points, NormalScores> scores = NormalScores.under(kernel.measure());
    Approximation height = new Approximation(WIDE.pi().pow(d).sqrt(), WIDE.real(0));
    return new FormulaIntegrand(
        kernel,
        (x, rounded) -> at(scores.apply(x)),
        () -> height.times(kummer(d, 0.25)),
        // cos² r = (1 + cos 2r)/2
        () -> height.times(height).times(kummer(d, 1).plus(Approximation.ONE)).times(0.5));
  }

  private static Evaluation at(NormalScores scores) {
    Points z = scores.z();
    int d = z.axes().size();
    Real pi = z.precision().pi();
    Real height = pi.pow(d).sqrt();
    Reals r = Formulas.sum(d, j -> z.axis(j).square()).times(0.5).sqrt();
    Reals error = scores.blur().plus(r.times(Formulas.sumError(d)));
    return new Evaluation(r.times(pi.pow(-1)).cosSinPi().cos().times(height), error.times(height));
  }

  /** ₁F₁(d/2; ½; −s), the mean of cos(√(2s) |z|). */
  private static Approximation kummer(int d, double s) {
    Real term = WIDE.real(1);
    Real sum = term;
    for (int k = 0; term.magnitude() > -WIDE.bits(); k++) {
      term = term.times(-s * (d + 2 * k)).dividedBy((2.0 * k + 1) * (k + 1));
      sum = sum.plus(term);
    }
    return new Approximation(sum, WIDE.real(1e-50));
  }
}
