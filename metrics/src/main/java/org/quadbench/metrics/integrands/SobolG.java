package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Real;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;

/** Sobol's g-function, Π (|4 t_j − 2| + a_j)/(1 + a_j). The larger a_j, the less axis j matters. */
final class SobolG {

  private static final ParameterType<List<Double>> NUMBERS =
      Types.perAxis(Types.number("a number from 0 to 1e9", a -> a >= 0 && a <= 1e9));

  /** An empty list stands for a_j = j. */
  private static final Parameter<List<Double>> A =
      Parameter.of(
              "a",
              "How little each axis matters; index is a_j = j.",
              Types.orWord(NUMBERS, "index", List.of()))
          .orElse(List.of());

  static final Definition<?> DEFINITION =
      Definition.onKernel(
              Kind.INTEGRAND,
              "sobol-g",
              "Π (|4 t_i − 2| + a_i)/(1 + a_i) for t in [0, 1]^d.",
              SobolG::on)
          .taking(A);

  private SobolG() {}

  private static Integrand on(Arguments given, Kernel kernel) {
    List<Double> a =
        given.get(A).isEmpty()
            ? DoubleStream.iterate(1, j -> j + 1)
                .limit(kernel.measure().dimension())
                .boxed()
                .toList()
            : given.get(A);
    return new Separable(SobolG::at, factor -> 1)
        .on(kernel, Factor.of(kernel, 0, a, List.of(0.5), 0));
  }

  private static Evaluation at(List<Factor> factors, Points t) {
    return Formulas.vanishingProduct(
        factors.size(),
        j -> {
          double a = factors.get(j).a();
          Real scale = t.precision().real(a).plus(1).pow(-1).scalb(2);
          return t.axis(j).plus(-0.5).abs().plus(a / 4).times(scale);
        },
        j -> 4 * (factors.get(j).axis().blur() + Axis.EPSILON) / (1 + factors.get(j).a()));
  }
}
