package org.quadbench.kernels.sobolev;

import java.util.List;
import org.quadbench.kernels.axis.DistanceMeans;
import org.quadbench.kernels.axis.Eigenvalues;
import org.quadbench.kernels.fourier.CosineBasis;
import org.quadbench.kernels.product.Product;
import org.quadbench.kernels.values.PolynomialFactor;
import org.quadbench.kernels.values.ProductValues;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Marginal;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.PairMeans;

/**
 * One axis of the unanchored Sobolev kernel on [0, 1], with Bernoulli's polynomials and r = |x −
 * y|:
 *
 * <pre>
 * order 1: 1 + γ (B₁(x) B₁(y) + B₂(r)/2)
 * order 2: 1 + γ (B₁(x) B₁(y) + B₂(x) B₂(y)/4 − B₄(r)/24)</pre>
 *
 * At order 1 the eigenfunctions are √2 cos πhx, with the eigenvalues γ/(πh)².
 */
public record Unanchored(int order, double weight) {
  /** The product over the axes. */
  public static Kernel product(List<Unanchored> axes) {
    return Product.of(axes, Unanchored::kernel).ordered(SobolevGrading.ofCosines(axes));
  }

  private Kernel kernel() {
    Kernel kernel =
        Product.factorOn(new Marginal.Uniform())
            .with(
                Capability.VALUES,
                ProductValues.of(new PolynomialFactor(false, this::separable, this::distance)))
            .with(
                Capability.EMBEDDING,
                Embedding.of(
                    x -> x.precision().fill(x.size(), 1),
                    precision -> precision.real(1),
                    this::trace))
            .with(Capabilities.PAIR_MEANS, pairMeans());
    return order > 1
        ? kernel
        : kernel
            .with(Capability.BASIS, new CosineBasis())
            .with(Capability.BASIS_DRAWS, new CosineBasis())
            .with(Capability.SPECTRUM, new Eigenvalues(this::eigenvalue, this::tail, false));
  }

  /** The coefficients in v = B₁, where B₂ = v² − 1/12, with the constant of the part in r. */
  private Real[][] separable(Precision precision) {
    Real gamma = precision.real(weight);
    Real zero = precision.real(0);
    Real mixed = gamma.dividedBy(-48);
    return order == 1
        ? new Real[][] {{gamma.dividedBy(12).plus(1), zero}, {zero, gamma}}
        : new Real[][] {
          {gamma.dividedBy(320).plus(1), zero, mixed},
          {zero, gamma, zero},
          {mixed, zero, gamma.dividedBy(4)}
        };
  }

  /** The coefficients in r, where B₂(r) = 1/6 − r + r² and B₄(r) = r² − 2r³ + r⁴ − 1/30. */
  private Real[] distance(Precision precision) {
    Real gamma = precision.real(weight);
    Real zero = precision.real(0);
    return order == 1
        ? new Real[] {zero, gamma.dividedBy(-2), gamma.dividedBy(2)}
        : new Real[] {zero, zero, gamma.dividedBy(-24), gamma.dividedBy(12), gamma.dividedBy(-24)};
  }

  private Real trace(Precision precision) {
    Real gamma = precision.real(weight);
    return (order == 1 ? gamma.dividedBy(6) : gamma.times(31).dividedBy(360)).plus(1);
  }

  /** Beside its diagonal, B₁(x) B₁(y) is −r²/2, and B₂(x) B₂(y)/4 is −(B₂(x) − B₂(y))²/8. */
  private PairMeans pairMeans() {
    DistanceMeans distance =
        new DistanceMeans(
            precision -> {
              Real[] c = distance(precision);
              c[0] = trace(precision);
              c[2] = precision.real(weight).times(order == 1 ? 0 : -13).dividedBy(24);
              return c;
            });
    return order == 1
        ? distance
        : new PairMeans() {
          /** Under the tent B₂ runs through two periods. */
          @Override
          public Reals atShift(Reals t, boolean tent) {
            Reals s = tent ? t.times(2) : t;
            Reals term =
                s.minus(s.square()).square().times(t.precision().real(weight).dividedBy(24));
            return distance.atShift(t, tent).minus(term);
          }

          /** A quarter of the variance of B₂ in cells of the width h is h²/144 − h⁴/180. */
          @Override
          public Real withinCell(int n, Precision precision) {
            Real h2 = precision.real(n).pow(-2);
            Real term = h2.dividedBy(144).minus(h2.pow(2).dividedBy(180));
            return distance.withinCell(n, precision).minus(term.times(weight));
          }
        };
  }

  private Real eigenvalue(int h, Precision precision) {
    return h == 0 ? precision.real(1) : precision.pi().times(h).pow(-2).times(weight);
  }

  private Real tail(int count, int power, Precision precision) {
    return Zeta.tail(2 * power, Math.max(1, count), precision)
        .times(eigenvalue(1, precision).pow(power))
        .plus(count == 0 ? 1 : 0);
  }
}
