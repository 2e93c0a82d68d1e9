package org.quadbench.metrics.integrands;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Target;

/** f = Σ c_m φ_m, whose integral against every target follows from orthonormality. */
final class BasisSum implements Integrand {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;

  private static final Parameter<Coefficients> COEFFICIENTS =
      Parameter.of("coefficients", "c_1, c_2, ….", Coefficients.TYPE)
          .orElse(Coefficients.harmonic(10));

  static final Definition<?> DEFINITION =
      Definition.onKernel(
              Kind.INTEGRAND,
              "basis-sum",
              "Σ c_m φ_m in the kernel's basis. Its integral is known for every target.",
              (given, kernel) -> new BasisSum(kernel, given.get(COEFFICIENTS).values()))
          .taking(COEFFICIENTS)
          .revised(2);

  private final Basis basis;
  private final double[] coefficients;
  private final int[] indices;
  private final double epsilon;
  private final Real mean;
  private final double meanError;

  BasisSum(Kernel kernel, List<Double> values) {
    basis = kernel.require(Capability.BASIS);
    epsilon = (kernel.precise() ? WIDE : Precision.DOUBLE).epsilon();
    coefficients = Doubles.toArray(values);
    indices = IntStream.range(0, values.size()).filter(m -> coefficients[m] != 0).toArray();
    Reals one = basis.coefficientsOfOne(values.size(), WIDE);
    mean = one.dot(WIDE.of(coefficients)).get(0);
    meanError =
        IntStream.of(indices)
            .mapToDouble(m -> unit(m) * Math.abs(one.at(m)))
            .reduce(0, Double::sum);
  }

  @Override
  public double at(double[] x) {
    return at(Nodes.of(x))[0];
  }

  @Override
  public double[] at(Nodes nodes) {
    return evaluate(nodes, Precision.DOUBLE).values().toDoubles();
  }

  /**
   * Defined nodes are dear above doubles, so on the first rung they are taken rounded, and what a
   * move by that much does to f counts as rounding.
   */
  @Override
  public Evaluation evaluate(Nodes nodes, Precision precision) {
    Points x = nodes.at(precision).to(precision.atLeast(WIDE));
    int block = Formulas.BLOCK / Math.max(1, indices.length);
    Evaluation f = Formulas.inBlocks(x, block, this::sum);
    Reals rounding = f.rounding();
    if (nodes.isDefined() && precision.equals(Precision.DOUBLE)) {
      Points nearby = x.eachAxis(t -> t.times(1 - 0x1p-51));
      Evaluation moved = Formulas.inBlocks(nearby, block, this::sum);
      rounding = rounding.plus(moved.values().minus(f.values()).abs().to(precision));
    }
    return new Evaluation(f.values().to(precision), rounding);
  }

  /**
   * In double-double at least, since the sum may cancel, and function m is off by m + 4 units in
   * the last place of the largest so far.
   */
  private Evaluation sum(Points x) {
    List<Reals> functions = indices.length == 0 ? List.of() : basis.at(indices, x);
    Reals sum = x.precision().fill(x.size(), 0);
    Reals largest = Precision.DOUBLE.fill(x.size(), 1);
    Reals error = Precision.DOUBLE.fill(x.size(), 0);
    for (int k = 0; k < indices.length; k++) {
      sum = sum.plus(functions.get(k).times(coefficients[indices[k]]));
      largest = largest.max(functions.get(k).to(Precision.DOUBLE).abs());
      error = error.plus(largest.times(unit(indices[k])));
    }
    return new Evaluation(sum, error);
  }

  private double coefficient(int m) {
    return m < coefficients.length ? coefficients[m] : 0;
  }

  /** The error of term m, over the size of the functions. */
  private double unit(int m) {
    return epsilon * (m + 4) * Math.abs(coefficients[m]);
  }

  @Override
  public double integralError(Target target) {
    double error = target.isOne() ? meanError : 0;
    for (Target.Term term : target.terms()) {
      error += WIDE.epsilon() * Math.abs(term.coefficient() * coefficient(term.index()));
    }
    return error;
  }

  @Override
  public double integral(Target target) {
    Real sum = target.isOne() ? mean : WIDE.real(0);
    for (Target.Term term : target.terms()) {
      sum = sum.plus(WIDE.real(term.coefficient()).times(coefficient(term.index())));
    }
    return sum.doubleValue();
  }

  @Override
  public OptionalDouble variance() {
    Reals c = WIDE.of(coefficients);
    return OptionalDouble.of(Math.max(0, c.dot(c).plus(mean.times(mean).negate()).at(0)));
  }

  @Override
  public OptionalDouble tail(int count) {
    return OptionalDouble.of(
        Arrays.stream(coefficients).skip(count).map(c -> c * c).reduce(0, Double::sum));
  }
}
