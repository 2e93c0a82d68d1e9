package org.quadbench.kernels.gaussian;

import java.util.List;
import org.quadbench.kernels.axis.AxisEmbedding;
import org.quadbench.kernels.axis.Cached;
import org.quadbench.kernels.axis.Eigenvalues;
import org.quadbench.kernels.axis.Sequence;
import org.quadbench.kernels.polynomial.Christoffel;
import org.quadbench.kernels.product.Product;
import org.quadbench.kernels.product.Profile;
import org.quadbench.kernels.product.Stationary;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.measure.NormalMarginal;

/** One axis of the Gaussian kernel, k(x,y) = exp(−(x−y)²/2ℓ²), under the measure N(0, τ²). */
public record Gaussian(double lengthscale, double std) {
  /** The constants of the eigenfunctions, with b = 1/2ℓ², a = 1/4τ² and c = √(a² + 2ab). */
  record Constants(Real a, Real b, Real c) {
    /** c − a, without cancellation. */
    Real decay() {
      return a.times(b).scalb(1).dividedBy(a.plus(c));
    }

    /** The ratio of an eigenvalue to the one before. */
    Real ratio() {
      return b.dividedBy(a.plus(b).plus(c));
    }
  }

  public static Kernel product(List<Gaussian> axes) {
    return Product.of(axes, Gaussian::kernel).ordered(new GaussianGrading(axes));
  }

  /** Under any measure. It has a basis under a normal one, and an embedding on a box too. */
  public static Kernel product(List<Gaussian> axes, Measure measure) {
    Product product = Product.under(measure, axes, Gaussian::kernel);
    Kernel plain = product.kernel();
    return plain.measure().equals(measure)
            && measure.axes().stream().allMatch(NormalMarginal.class::isInstance)
        ? product.ordered(new GaussianGrading(axes))
        : plain;
  }

  private Kernel kernel(Marginal marginal) {
    if (std != (marginal instanceof NormalMarginal normal ? normal.std() : 1)) {
      throw new NotApplicable("has a 'std' that is not the measure's; leave it out");
    }
    if (marginal instanceof NormalMarginal normal) {
      return Shifted.of(kernel(), normal);
    }
    Kernel values =
        Kernel.on(new Measure(List.of(marginal)))
            .atAnyPrecision()
            .with(Capability.VALUES, values());
    return marginal instanceof Marginal.Uniform box
        ? values.with(Capability.EMBEDDING, GaussianOnInterval.embedding(lengthscale, box))
        : values;
  }

  private KernelValues values() {
    return Stationary.of(
        new Profile(
            Profile.Variable.SQUARE,
            p -> new Profile.Constants(constants(p).b().negate(), List.of())));
  }

  /** With guard bits for 1 − ratio, which is about ℓ/τ. */
  Constants constants(Precision precision) {
    Precision wide = new Precision(precision.bits() + 64);
    Real a = wide.real(2 * std).pow(-2);
    Real b = wide.real(lengthscale).pow(-2).scalb(-1);
    return new Constants(a, b, a.times(a.plus(b.scalb(1))).sqrt());
  }

  private Kernel kernel() {
    HermiteBasis basis = new HermiteBasis(this);
    double unit = 0.5 / constants(Precision.DOUBLE).c().sqrt().doubleValue();
    return Kernel.on(new Measure(List.of(new NormalMarginal(0, std))))
        .atAnyPrecision()
        .with(Capability.VALUES, values())
        .with(Capability.EMBEDDING, embedding())
        .with(Capability.BASIS, basis)
        .with(Capability.SPECTRUM, spectrum())
        .with(Capability.BASIS_DRAWS, new HermiteDraws(basis.recurrence(), unit))
        .with(Capability.MATRIX_MODEL, new HermiteEnsemble(unit))
        .with(Capability.GAUSS_RULE, new Christoffel(basis));
  }

  private static Reals bell(Reals x, Cached<Real> exponent) {
    return x.times(x).times(exponent.at(x.precision())).exp();
  }

  private Embedding embedding() {
    Cached<Real> exponent = new Cached<>(p -> variance(1, p).times(-2).pow(-1));
    Cached<Real> height = new Cached<>(p -> p.real(lengthscale).dividedBy(variance(1, p).sqrt()));
    return new AxisEmbedding(
        x -> bell(x, exponent).times(height.at(x.precision())),
        p -> p.real(lengthscale).dividedBy(variance(2, p).sqrt()),
        p -> p.real(1));
  }

  /** ℓ² + integrals·τ². */
  private Real variance(int integrals, Precision precision) {
    return precision.real(lengthscale).pow(2).plus(precision.real(std).pow(2).times(integrals));
  }

  /** The eigenvalues sum to k(x,x) = 1, so they are (1 − q) q^j. */
  private Spectrum spectrum() {
    Cached<Real> ratio = new Cached<>(precision -> constants(precision).ratio());
    Sequence.Formula eigenvalue = (j, p) -> ratio.at(p).pow(j).times(ratio.at(p).negate().plus(1));
    return new Eigenvalues(
        eigenvalue,
        (count, power, p) ->
            eigenvalue.at(count, p).pow(power).dividedBy(ratio.at(p).pow(power).negate().plus(1)),
        true);
  }
}
