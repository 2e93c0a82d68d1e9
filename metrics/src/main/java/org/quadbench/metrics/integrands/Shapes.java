package org.quadbench.metrics.integrands;

import java.util.List;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;

/** The three test functions on [−1, 1]^d of the papers on Monte Carlo with DPPs. */
final class Shapes {
  private static final String SOURCE =
      "Gautier, Bardenet and Valko (2019), On two ways to use determinantal point processes for"
          + " Monte Carlo integration";

  private Shapes() {}

  static List<Definition<?>> definitions() {
    return List.of(
        define(
            "bump", "Π exp(−1/(0.95 − t_i²)), and 0 outside its support,", kernel -> bump(kernel)),
        define("abs", "Π |t_i|", kernel -> abs(kernel)),
        define("step", "+1 where all t_i > 0, and −1 elsewhere,", kernel -> step(kernel)));
  }

  private static Definition<?> define(String name, String formula, Factory<Integrand> factory) {
    return Definition.of(Kind.INTEGRAND, name, formula + " for t in [−1, 1]^d.", given -> factory)
        .citing(SOURCE)
        .revised(2);
  }

  /** With s = Σ 1/(0.95 − t_j²), an error δ in each t_j² moves s by at most s² δ. */
  private static Integrand bump(Kernel kernel) {
    double edge = Math.sqrt(0.95);
    Separable bump =
        Separable.of(
            (factors, t) -> {
              Reals ones = t.precision().fill(t.size(), 1);
              Real squaredEdge = t.precision().real(19).dividedBy(20);
              Reals s =
                  Formulas.sum(
                      factors.size(),
                      j -> {
                        Reals room = t.axis(j).square().negate().plus(squaredEdge);
                        return ones.dividedBy(room.max(1 / Formulas.VANISHING));
                      });
              double blur = factors.stream().mapToDouble(Factor::blur).max().orElseThrow();
              Reals error =
                  s.times(2 * blur + 4 * Axis.EPSILON).plus(Formulas.sumError(factors.size()));
              return Formulas.exp(s.negate(), error.times(s));
            });
    return bump.withKinks(-edge, edge).on(kernel, factors(kernel, Double.POSITIVE_INFINITY));
  }

  private static Integrand abs(Kernel kernel) {
    return Separable.of(
            (factors, t) ->
                Formulas.vanishingProduct(
                    factors.size(), j -> t.axis(j).abs(), j -> factors.get(j).blur()))
        .withUniformMean(factor -> 0.5)
        .on(kernel, factors(kernel, Double.POSITIVE_INFINITY));
  }

  /** 2 Π (1 − [t_j ≤ 0]) − 1. */
  private static Integrand step(Kernel kernel) {
    List<Factor> factors = factors(kernel, 0);
    return new FormulaIntegrand(
        kernel,
        (x, rounded) -> {
          Reals corner =
              Formulas.product(
                  factors.size(),
                  j -> factors.get(j).axis().atMost(0, x.axis(j), rounded).negate().plus(1));
          return exactly(corner.times(2).plus(-1));
        },
        () ->
            Separable.product(factors, Shapes::massAboveJump)
                .times(2)
                .plus(Approximation.of(-1, 0)),
        () -> Approximation.ONE);
  }

  private static Approximation massAboveJump(Factor factor) {
    return factor.axis().uniform()
        ? Approximation.of(0.5, 0)
        : TanhSinh.mean(t -> exactly(t.precision().fill(t.size(), -1)), List.of(), factor)
            .plus(Approximation.ONE);
  }

  private static Evaluation exactly(Reals values) {
    return new Evaluation(values, values.times(0));
  }

  private static List<Factor> factors(Kernel kernel, double jump) {
    return Axis.of(kernel.measure(), -1).stream()
        .map(axis -> new Factor(axis, 1, 0, jump))
        .toList();
  }
}
