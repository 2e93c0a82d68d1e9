package org.quadbench.kernels.matern;

import java.util.List;
import org.quadbench.kernels.axis.AxisEmbedding;
import org.quadbench.kernels.axis.Cached;
import org.quadbench.kernels.axis.GuardBits;
import org.quadbench.kernels.product.Product;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;

/**
 * One axis of the Matérn kernel on [0, 1]: k(x,y) = P(r)·exp(−r), where r = λ|x−y| and λ = √(2ν)/ℓ.
 */
public record Matern(double smoothness, double lengthscale) {
  /** λ, and the polynomials with (Q·e^−r)′ = −P·e^−r and (R·e^−r)′ = −Q·e^−r. */
  private record Constants(Real rate, List<Real> p, List<Real> q, List<Real> r) {}

  public static Kernel product(List<Matern> axes) {
    return Product.of(axes, Matern::kernel).kernel();
  }

  private Kernel kernel() {
    Cached<Constants> constants = new Cached<>(this::constants);
    return Kernel.on(Measure.uniform(1))
        .atAnyPrecision()
        .with(
            Capability.VALUES,
            (x, y) -> {
              Constants c = constants.at(x.precision());
              return damped(c.p(), x.axis(0).minus(y.axis(0)).abs().times(c.rate()));
            })
        .with(
            Capability.EMBEDDING,
            new AxisEmbedding(
                x -> mean(x, constants), p -> squaredNorm(p, constants), p -> p.real(1)));
  }

  private Constants constants(Precision precision) {
    Real one = precision.real(1);
    List<Real> p = List.of(one, one, one.dividedBy(3)).subList(0, (int) smoothness + 1);
    Real rate = precision.real(2 * smoothness).sqrt().dividedBy(lengthscale);
    return new Constants(rate, p, integrated(p), integrated(integrated(p)));
  }

  /** P + P′ + P″. */
  private static List<Real> integrated(List<Real> p) {
    Real[] q = p.toArray(Real[]::new);
    for (int k = q.length - 2; k >= 0; k--) {
      q[k] = q[k].plus(q[k + 1].times(k + 1));
    }
    return List.of(q);
  }

  private static Reals damped(List<Real> polynomial, Reals r) {
    return r.polynomial(polynomial.toArray(Real[]::new)).times(r.negate().exp());
  }

  /** Each integration divides by λ a difference of numbers near 1. */
  private int lostBits() {
    return 4 + Math.max(0, Math.getExponent(lengthscale));
  }

  /** (2Q(0) − Q(λx) e^−λx − Q(λ(1−x)) e^−λ(1−x))/λ. */
  private Reals mean(Reals points, Cached<Constants> constants) {
    Precision wide = GuardBits.against(lostBits(), points.precision());
    Constants c = constants.at(wide);
    Reals x = points.to(wide);
    return damped(c.q(), x.times(c.rate()))
        .plus(damped(c.q(), x.negate().plus(1).times(c.rate())))
        .plus(c.q().get(0).times(-2))
        .times(c.rate().negate().pow(-1))
        .to(points.precision());
  }

  /** 2(λQ(0) − R(0) + R(λ) e^−λ)/λ². */
  private Real squaredNorm(Precision precision, Cached<Constants> constants) {
    Precision wide = new Precision(precision.bits() + 64 + 2 * lostBits());
    Constants c = constants.at(wide);
    return damped(c.r(), wide.of(c.rate()))
        .get(0)
        .minus(c.r().get(0))
        .plus(c.rate().times(c.q().get(0)))
        .times(c.rate().pow(-2))
        .scalb(1);
  }
}
