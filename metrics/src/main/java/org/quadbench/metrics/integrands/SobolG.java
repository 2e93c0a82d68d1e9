package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Real;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;

/** Sobol's g-function, Π (|4 t_j − 2| + a_j)/(1 + a_j). The larger a_j, the less axis j matters. */
final class SobolG {
  private static final String INDEX = "index";
  private static final ParameterType<List<Double>> NUMBERS =
      Types.perAxis(Types.number("a number from 0 to 1e9", a -> a >= 0 && a <= 1e9));

  /** An empty list stands for a_j = j. */
  private static final Parameter<List<Double>> A =
      Parameter.<List<Double>>of(
              "a",
              "How little each axis matters; index is a_j = j.",
              Types.of(
                  NUMBERS.allowed() + ", or " + INDEX,
                  (value, context) ->
                      value instanceof Value.Text word
                              && word.text().strip().equalsIgnoreCase(INDEX)
                          ? List.of()
                          : NUMBERS.read(value, context),
                  a -> a.isEmpty() ? INDEX : NUMBERS.write(a)))
          .orElse(List.of());

  private SobolG() {}

  static Definition<Factory<Integrand>> definition() {
    return Definition.<Factory<Integrand>>of(
            Kind.INTEGRAND,
            "sobol-g",
            "Π (|4 t_i − 2| + a_i)/(1 + a_i) for t in [0, 1]^d.",
            given -> kernel -> on(kernel, given.get(A)))
        .taking(A);
  }

  private static Integrand on(Kernel kernel, List<Double> given) {
    List<Axis> axes = Axis.of(kernel.measure(), 0);
    double[] a =
        given.isEmpty()
            ? IntStream.rangeClosed(1, axes.size()).asDoubleStream().toArray()
            : Genz.perAxis(A.name(), given, kernel);
    return Separable.of(SobolG::at)
        .withUniformMean(factor -> 1)
        .on(
            kernel,
            IntStream.range(0, a.length)
                .mapToObj(j -> new Factor(axes.get(j), a[j], 0.5))
                .toList());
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
