package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;

/** The three test functions on [−1, 1]^d of the papers on Monte Carlo with DPPs. */
final class Shapes {
  private static final String SOURCE =
      "Gautier, Bardenet and Valko (2019), On two ways to use determinantal point processes for"
          + " Monte Carlo integration";

  private Shapes() {}

  static List<Definition<?>> definitions() {
    double edge = Math.sqrt(0.95);
    Separable bump =
        new Separable(Shapes::bump, factor -> List.of(-edge, edge), Separable.NO_CLOSED_FORM);
    Separable abs = new Separable(Shapes::abs, factor -> 0.5);
    return List.of(
        define(
            "bump",
            "Π exp(−1/(0.95 − t_i²)), and 0 outside its support,",
            kernel -> bump.on(kernel, factors(kernel, 0))),
        define("abs", "Π |t_i|", kernel -> abs.on(kernel, factors(kernel, 0))),
        define("step", "+1 where all t_i > 0, and −1 elsewhere,", Shapes::step));
  }

  private static Definition<?> define(String name, String formula, Factory<Integrand> factory) {
    return Definition.integrand(name, formula + " for t in [−1, 1]^d.", factory)
        .citing(SOURCE)
        .revised(2);
  }

  /** With s = Σ 1/(0.95 − t_j²), an error δ in each t_j² moves s by at most s² δ. */
  private static Evaluation bump(List<Factor> factors, Points t) {
    Reals ones = t.precision().fill(t.size(), 1);
    Real squaredEdge = t.precision().real(19).dividedBy(20);
    IntFunction<Reals> room =
        j -> t.axis(j).square().negate().plus(squaredEdge).max(1 / Formulas.VANISHING);
    Reals s = Formulas.sum(factors.size(), j -> ones.dividedBy(room.apply(j)));
    double blur = factors.stream().mapToDouble(Factor::blur).max().orElseThrow();
    Reals error = s.times(2 * blur + 4 * Axis.EPSILON).plus(Formulas.sumError(factors.size()));
    return Formulas.exp(s.negate(), error.times(s));
  }

  private static Evaluation abs(List<Factor> factors, Points t) {
    return Formulas.vanishingProduct(
        factors.size(), j -> t.axis(j).abs(), j -> factors.get(j).blur());
  }

  /** 2 Π (1 − [t_j ≤ 0]) − 1. */
  private static Integrand step(Kernel kernel) {
    int d = kernel.measure().dimension();
    List<Factor> factors = factors(kernel, d);
    FormulaIntegrand.AtPoints step =
        (x, rounded) -> {
          IntFunction<Reals> above =
              j -> factors.get(j).axis().atMost(0, x.axis(j), rounded).negate().plus(1);
          return exactly(Formulas.product(d, above).times(2).plus(-1));
        };
    Supplier<Approximation> corner = () -> Separable.product(factors, Shapes::massAboveJump);
    return new FormulaIntegrand(
        kernel,
        step,
        () -> corner.get().times(2).plus(Approximation.of(-1, 0)),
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

  private static List<Factor> factors(Kernel kernel, int jumps) {
    return Factor.of(kernel, -1, List.of(1.0), List.of(0.0), jumps);
  }
}
