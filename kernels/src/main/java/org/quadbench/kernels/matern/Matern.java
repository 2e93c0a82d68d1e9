package org.quadbench.kernels.matern;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.kernels.product.Product;
import org.quadbench.kernels.values.Profile;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;

/** One axis of the Matérn kernel: k(x,y) = P(r)·exp(−r), where r = λ|x−y| and λ = √(2ν)/ℓ. */
public record Matern(double smoothness, double lengthscale) {
  /** λ, and the polynomials with (Q·e^−r)′ = −P·e^−r and (R·e^−r)′ = −Q·e^−r. */
  record Constants(Real rate, List<Real> p, List<Real> q, List<Real> r) {}

  /** Under a measure, or on the unit cube. It has an embedding on a box. */
  public static Kernel product(List<Matern> axes, Optional<Measure> measure) {
    return Product.under(measure.orElse(Measure.uniform(axes.size())), axes, Matern::kernel)
        .kernel();
  }

  private Kernel kernel(Marginal marginal) {
    Cached<Constants> constants = new Cached<>(this::constants);
    Kernel values =
        Product.factorOn(marginal)
            .with(
                Capability.VALUES,
                Profile.damped(
                    p -> constants.at(p).rate().negate(), p -> inDistance(constants.at(p))));
    return marginal instanceof Marginal.Uniform box
        ? values
            .with(
                Capability.EMBEDDING,
                Embedding.of(
                    x -> mean(x.axis(0), box, constants),
                    p -> squaredNorm(p, box, constants),
                    p -> p.real(1)))
            .withGram(new MaternGram(box, constants))
        : values;
  }

  private Constants constants(Precision precision) {
    Real one = precision.real(1);
    List<Real> p = List.of(one, one, one.dividedBy(3)).subList(0, (int) smoothness + 1);
    Real rate = precision.real(2 * smoothness).sqrt().dividedBy(lengthscale);
    return new Constants(rate, p, integrated(p), integrated(integrated(p)));
  }

  /** P(λt) by powers of t, or no coefficients for P = 1. */
  private static Real[] inDistance(Constants c) {
    int terms = c.p().size() == 1 ? 0 : c.p().size();
    return IntStream.range(0, terms)
        .mapToObj(k -> c.p().get(k).times(c.rate().pow(k)))
        .toArray(Real[]::new);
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

  /** Each integration divides a difference of numbers near 1 by λW, with W the width. */
  private int lostBits(Marginal.Uniform box) {
    return 4 + Math.max(0, Math.getExponent(lengthscale / (box.upper() - box.lower())));
  }

  /** (2Q(0) − Q(λ(x−a)) e^−λ(x−a) − Q(λ(b−x)) e^−λ(b−x))/λW on [a, b]. */
  private Reals mean(Reals points, Marginal.Uniform box, Cached<Constants> constants) {
    // From λW = 1.5 on, the difference keeps a quarter of its terms.
    boolean cancels = Math.sqrt(2 * smoothness) * (box.upper() - box.lower()) < 1.5 * lengthscale;
    Precision wide =
        cancels ? points.precision().guardedAgainst(lostBits(box)) : points.precision();
    Constants c = constants.at(wide);
    Reals x = points.to(wide);
    return damped(c.q(), x.plus(-box.lower()).times(c.rate()))
        .plus(damped(c.q(), x.negate().plus(box.upper()).times(c.rate())))
        .plus(c.q().get(0).times(-2))
        .times(c.rate().times(box.width(wide)).negate().pow(-1))
        .to(points.precision());
  }

  /** 2(tQ(0) − R(0) + R(t) e^−t)/t², with t = λW. */
  private Real squaredNorm(Precision precision, Marginal.Uniform box, Cached<Constants> constants) {
    Precision wide = new Precision(precision.bits() + 64 + 2 * lostBits(box));
    Constants c = constants.at(wide);
    Real t = c.rate().times(box.width(wide));
    return damped(c.r(), wide.of(t))
        .get(0)
        .minus(c.r().get(0))
        .plus(t.times(c.q().get(0)))
        .times(t.pow(-2))
        .scalb(1);
  }
}
