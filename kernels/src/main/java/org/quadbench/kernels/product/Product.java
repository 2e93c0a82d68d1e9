package org.quadbench.kernels.product;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quadbench.kernels.structured.Kronecker;
import org.quadbench.kernels.values.ProductValues;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.KernelFactors;
import org.quadbench.vocabulary.NormalMarginal;

/** The product of one-dimensional kernels. It offers what all of them offer and a product keeps. */
public final class Product {
  private final List<Kernel> factors;

  private Product(List<Kernel> factors) {
    this.factors = factors;
  }

  /** The start of a factor, whose formulas hold at any precision. */
  public static Kernel factorOn(Marginal marginal) {
    return Kernel.on(new Measure(List.of(marginal))).atAnyPrecision();
  }

  /** The product, without a basis. Equal axes share one factor, and so its constants. */
  public static <A> Product of(List<A> axes, Function<A, Kernel> factor) {

    return new Product(axes.stream().map(new Memo<>(factor)::at).toList());
  }

  /**
   * The product under a measure, for kernels that are defined on the whole line. Under a measure
   * that is no product, each axis is given the standard normal one, from where {@link Kernel#under}
   * takes its values.
   */
  public static <A> Product under(
      Measure measure, List<A> axes, BiFunction<A, Marginal, Kernel> factor) {
    List<Marginal> marginals =
        measure.marginals().size() == axes.size()
            ? measure.marginals()
            : Collections.nCopies(axes.size(), new NormalMarginal(0, 1));
    return of(
        IntStream.range(0, axes.size())
            .mapToObj(a -> Map.entry(axes.get(a), marginals.get(a)))
            .toList(),
        entry -> factor.apply(entry.getKey(), entry.getValue()));
  }

  /** The measure, the values, the embedding and the Gauss rules. */
  public Kernel kernel() {
    if (factors.size() == 1) {
      return factors.get(0).with(Capabilities.FACTORS, new KernelFactors(factors));
    }
    List<Marginal> marginals = factors.stream().map(f -> f.measure().axes().get(0)).toList();
    Kernel kernel =
        Kernel.on(new Measure(marginals))
            .atAnyPrecision()
            .with(Capabilities.FACTORS, new KernelFactors(factors));
    kernel = joined(kernel, Capability.VALUES, ProductValues::joined);
    kernel = joined(kernel, Capability.EMBEDDING, Product::embedding);
    if (kernel.find(Capability.VALUES).isPresent()) {
      kernel = kernel.withGram(new Kronecker(factors));
    }
    return joined(
        kernel, Capabilities.GAUSS_RULE, rules -> (axis, n) -> rules.get(axis).onAxis(0, n));
  }

  /** The same with the basis and the spectrum, in the order of a grading. */
  public Kernel ordered(Grading<?> grading) {
    if (factors.size() == 1) {
      return kernel();
    }
    Enumeration<?> order = new Enumeration<>(grading, factors.size());
    Kernel kernel = joined(kernel(), Capability.BASIS, bases -> new ProductBasis(bases, order));
    kernel = joined(kernel, Capability.BASIS_DRAWS, draws -> new ProductDraws(draws, order));
    return joined(kernel, Capability.SPECTRUM, spectra -> ProductSpectrum.of(spectra, order));
  }

  /** μ_1(x) = Π μ_a(x_a). */
  private static Embedding embedding(List<Embedding> axes) {
    return Embedding.of(
        x -> over(axes.size(), a -> axes.get(a).at(along(a, x))),
        p -> axes.stream().map(axis -> axis.squaredNorm(p)).reduce(p.real(1), Real::times),
        p -> axes.stream().map(axis -> axis.trace(p).orElseThrow()).reduce(p.real(1), Real::times));
  }

  private <T> Kernel joined(Kernel kernel, Capability<T> capability, Function<List<T>, T> join) {
    List<T> offers = factors.stream().flatMap(f -> f.find(capability).stream()).toList();
    return offers.size() == factors.size() ? kernel.with(capability, join.apply(offers)) : kernel;
  }

  /** One coordinate of the points, as points on a line. */
  static Points along(int axis, Points x) {
    return Points.onLine(x.axis(axis));
  }

  /** The elementwise product of one array for each axis. */
  static Reals over(int dimension, IntFunction<Reals> factor) {
    Reals product = factor.apply(0);
    for (int axis = 1; axis < dimension; axis++) {
      product = product.times(factor.apply(axis));
    }
    return product;
  }
}
