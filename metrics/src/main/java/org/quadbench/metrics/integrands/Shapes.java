package org.quadbench.metrics.integrands;

import java.util.List;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Target;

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
        .citing(SOURCE);
  }

  private static Integrand bump(Kernel kernel) {
    double edge = Math.sqrt(0.95);
    Factor bump =
        Factor.of(t -> t * t < 0.95 ? StrictMath.exp(-1 / (0.95 - t * t)) : 0, -edge, edge);
    return Plain.product(kernel, Axis.of(kernel.measure(), -1), axis -> bump);
  }

  private static Integrand abs(Kernel kernel) {
    Factor abs = Factor.of(Math::abs, 0.0).withUniformMean(0.5);
    return Plain.product(kernel, Axis.of(kernel.measure(), -1), axis -> abs);
  }

  private static Integrand step(Kernel kernel) {
    Factor positive = Factor.of(t -> t > 0 ? 1 : 0, 0.0).withUniformMean(0.5);
    Integrand corner = Plain.product(kernel, Axis.of(kernel.measure(), -1), axis -> positive);
    return new Plain(
        kernel, x -> 2 * corner.at(x) - 1, 2 * corner.integral(Target.ONE) - 1, () -> 1.0);
  }
}
