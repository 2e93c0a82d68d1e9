package org.quadbench.metrics.integrands;

import com.google.common.base.Suppliers;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;

/** An integrand that is a formula at any precision, and is known against the target g = 1 only. */
final class FormulaIntegrand implements Integrand {
  /** f at points, which are exact or else {@link Nodes#defined} and so rounded. */
  @FunctionalInterface
  interface AtPoints {
    Evaluation at(Points x, boolean rounded);
  }

  private final AtPoints formula;
  private final Supplier<Approximation> mean;
  private final Supplier<OptionalDouble> variance;
  private final boolean firstFunctionIsOne;

  /** ∫ f dω and ∫ f² dω are computed when they are asked for, and may be {@link NotApplicable}. */
  FormulaIntegrand(
      Kernel kernel,
      AtPoints formula,
      Supplier<Approximation> mean,
      Supplier<Approximation> meanSquare) {
    this.formula = formula;
    this.mean = Suppliers.memoize(mean::get);
    variance = Suppliers.memoize(() -> variance(meanSquare));
    firstFunctionIsOne = kernel.find(Capability.BASIS).filter(Basis::startsWithOne).isPresent();
  }

  @Override
  public Evaluation evaluate(Nodes nodes, Precision precision) {
    int block = Formulas.BLOCK / nodes.dimension();
    return Formulas.inBlocks(nodes.at(precision), block, x -> formula.at(x, nodes.isDefined()));
  }

  @Override
  public double[] at(Nodes nodes) {
    return evaluate(nodes, Precision.DOUBLE).values().toDoubles();
  }

  @Override
  public double at(double[] x) {
    return at(Nodes.of(x))[0];
  }

  @Override
  public double rounding(double[] x) {
    return evaluate(Nodes.of(x), Precision.DOUBLE).rounding().at(0);
  }

  @Override
  public double integral(Target target) {
    double integral = against(target).value().doubleValue();
    if (!Double.isFinite(integral)) {
      throw new NotApplicable("has an integral beyond the range of doubles");
    }
    return integral;
  }

  @Override
  public double integralError(Target target) {
    return against(target).error().doubleValue();
  }

  private Approximation against(Target target) {
    if (target.isOne()) {
      return mean.get();
    }
    if (firstFunctionIsOne && target.terms().stream().allMatch(term -> term.index() == 0)) {
      return mean.get().times(target.terms().get(0).coefficient());
    }
    throw new NotApplicable(
        "has a known integral for a constant target only; basis-sum takes any target");
  }

  @Override
  public OptionalDouble variance() {
    return variance.get();
  }

  /** Empty where the difference would keep fewer than eight digits. */
  private OptionalDouble variance(Supplier<Approximation> meanSquare) {
    try {
      Approximation difference = meanSquare.get().plus(mean.get().times(mean.get()).times(-1));
      double value = difference.value().doubleValue();
      return value > 1e8 * difference.error().doubleValue() + 1e-300 && Double.isFinite(value)
          ? OptionalDouble.of(value)
          : OptionalDouble.empty();
    } catch (NotApplicable unknown) {
      return OptionalDouble.empty();
    }
  }
}
