package org.quadbench.metrics.integrands;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;

/** An integrand that is known against the target g = 1 only. */
final class Plain implements Integrand {
  private final ToDoubleFunction<double[]> function;
  private final ToDoubleFunction<double[]> rounding;
  private final double mean;
  private final Supplier<OptionalDouble> variance;
  private final boolean firstFunctionIsOne;

  /**
   * Takes ∫ f dω, and ∫ f² dω for when it is asked for, which may be {@link NotApplicable} or NaN.
   */
  Plain(
      Kernel kernel,
      ToDoubleFunction<double[]> function,
      double mean,
      Supplier<Double> meanSquare) {
    this(kernel, function, x -> 0, mean, meanSquare);
  }

  /** The same for a function that may be steep; see {@link Integrand#rounding}. */
  Plain(
      Kernel kernel,
      ToDoubleFunction<double[]> function,
      ToDoubleFunction<double[]> rounding,
      double mean,
      Supplier<Double> meanSquare) {
    this.rounding = rounding;
    if (!Double.isFinite(mean)) {
      throw new NotApplicable("has an integral beyond the range of doubles");
    }
    this.function = function;
    this.mean = mean;
    variance = Suppliers.memoize(() -> variance(mean, meanSquare));
    firstFunctionIsOne = kernel.find(Capability.BASIS).filter(Basis::startsWithOne).isPresent();
  }

  /** The product of one factor for each axis. */
  static Plain product(Kernel kernel, List<Axis> axes, IntFunction<Factor> factorOnAxis) {
    List<Factor> factors = IntStream.range(0, axes.size()).mapToObj(factorOnAxis).toList();
    return new Plain(
        kernel,
        x ->
            product(
                axes.size(), i -> factors.get(i).function().applyAsDouble(axes.get(i).own(x[i]))),
        x -> rounding(factors, axes, x),
        product(axes.size(), i -> factors.get(i).mean(axes.get(i))),
        () -> product(axes.size(), i -> factors.get(i).meanSquare(axes.get(i))));
  }

  private static double rounding(List<Factor> factors, List<Axis> axes, double[] x) {
    double product = 1;
    double rounding = 0;
    for (int i = 0; i < x.length; i++) {
      double t = axes.get(i).own(x[i]);
      double value = factors.get(i).function().applyAsDouble(t);
      rounding = rounding * Math.abs(value) + product * factors.get(i).rounding(t, value);
      product *= Math.abs(value);
    }
    return rounding;
  }

  private static double product(int count, IntToDoubleFunction factor) {
    double product = 1;
    for (int i = 0; i < count; i++) {
      product *= factor.applyAsDouble(i);
    }
    return product;
  }

  @Override
  public double at(double[] x) {
    return function.applyAsDouble(x);
  }

  @Override
  public double rounding(double[] x) {
    return rounding.applyAsDouble(x);
  }

  @Override
  public double integral(Target target) {
    if (target.isOne()) {
      return mean;
    }
    if (firstFunctionIsOne && target.terms().stream().allMatch(term -> term.index() == 0)) {
      return target.terms().get(0).coefficient() * mean;
    }
    throw new NotApplicable(
        "knows this integrand's integral for a constant target only; basis-sum takes any target");
  }

  @Override
  public OptionalDouble variance() {
    return variance.get();
  }

  /** Empty where the difference would keep fewer than nine digits. */
  private static OptionalDouble variance(double mean, Supplier<Double> meanSquare) {
    try {
      double variance = meanSquare.get() - mean * mean;
      return variance > 1e-5 * mean * mean && Double.isFinite(variance)
          ? OptionalDouble.of(variance)
          : OptionalDouble.empty();
    } catch (NotApplicable unknown) {
      return OptionalDouble.empty();
    }
  }
}
