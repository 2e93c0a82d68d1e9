package org.quadbench.kernels.gaussian;

import java.util.List;
import java.util.Optional;
import org.quadbench.kernels.axis.Eigenvalues;
import org.quadbench.kernels.polynomial.Christoffel;
import org.quadbench.kernels.product.Product;
import org.quadbench.kernels.values.Profile;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Sequence;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Spectrum;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.GaussRule;
import org.quadbench.vocabulary.NormalMarginal;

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

  /**
   * Under a measure, or its own. It has a basis under a normal one, and an embedding on a box too.
   */
  public static Kernel product(List<Gaussian> axes, Optional<Measure> measure) {
    List<Marginal> own =
        axes.stream().<Marginal>map(axis -> new NormalMarginal(0, axis.std)).toList();
    return Product.under(measure.orElse(new Measure(own)), axes, Gaussian::kernel)
        .ordered(new GaussianGrading(axes));
  }

  private Kernel kernel(Marginal marginal) {
    if (std != (marginal instanceof NormalMarginal normal ? normal.std() : 1)) {
      throw new NotApplicable("has a 'std' that is not the measure's; leave it out");
    }
    Kernel values =
        Product.factorOn(marginal)
            .with(Capability.VALUES, Profile.bell(p -> constants(p).b().negate()));
    if (marginal instanceof Marginal.Uniform box) {
      return values.with(
          Capability.EMBEDDING, new GaussianOnInterval(lengthscale, box).embedding());
    }
    return marginal instanceof NormalMarginal normal ? withBasis(values, normal.mean()) : values;
  }

  /** With guard bits for 1 − ratio, which is about ℓ/τ. */
  Constants constants(Precision precision) {
    Precision wide = new Precision(precision.bits() + 64);
    Real a = wide.real(2 * std).pow(-2);
    Real b = wide.real(lengthscale).pow(-2).scalb(-1);
    return new Constants(a, b, a.times(a.plus(b.scalb(1))).sqrt());
  }

  private Kernel withBasis(Kernel values, double mean) {
    HermiteBasis centred = new HermiteBasis(this);
    Shifted shifted = new Shifted(centred, mean);
    GaussRule gauss = new Christoffel(centred);
    double unit = 0.5 / constants(Precision.DOUBLE).c().sqrt().doubleValue();
    return values
        .with(Capability.EMBEDDING, embedding(mean))
        .with(Capability.SPECTRUM, spectrum())
        .with(Capability.BASIS, mean == 0 ? centred : shifted)
        .with(Capability.BASIS_DRAWS, new HermiteDraws(centred.recurrence(), mean, unit))
        .with(Capabilities.MATRIX_MODEL, new HermiteEnsemble(mean, unit))
        .with(
            Capabilities.GAUSS_RULE,
            mean == 0 ? gauss : (axis, n) -> shifted.moved(gauss.onAxis(axis, n)));
  }

  private Embedding embedding(double mean) {
    Cached<Real> exponent = new Cached<>(p -> variance(1, p).times(-2).pow(-1));
    Cached<Real> height = new Cached<>(p -> p.real(lengthscale).dividedBy(variance(1, p).sqrt()));
    return Embedding.of(
        x ->
            x.axis(0)
                .plus(-mean)
                .square()
                .times(exponent.at(x.precision()))
                .exp()
                .times(height.at(x.precision())),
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
