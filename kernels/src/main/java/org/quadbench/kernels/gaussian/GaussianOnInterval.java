package org.quadbench.kernels.gaussian;

import org.quadbench.numerics.ErrorFunction;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Marginal;

/** The embedding of the uniform measure on an interval of width W, under the Gaussian kernel. */
record GaussianOnInterval(double lengthscale, Marginal.Uniform box) {
  Embedding embedding() {
    return Embedding.of(this::mean, this::squaredNorm, p -> p.real(1));
  }

  /** √π/2t · (erf((b − x)/√2ℓ) + erf((x − a)/√2ℓ)) on [a, b], with t = W/√2ℓ. */
  private Reals mean(Points points) {
    Precision wide = points.precision().guardedAgainst(4);
    Real rate = rate(wide);
    Reals x = points.axis(0).to(wide);
    return ErrorFunction.of(x.plus(-box.lower()).times(rate))
        .plus(ErrorFunction.of(x.negate().plus(box.upper()).times(rate)))
        .times(wide.pi().sqrt().dividedBy(rate.times(box.width(wide)).scalb(1)))
        .to(points.precision());
  }

  /** (√π·t·erf t + e^−t² − 1)/t², which for a small t loses the bits of t². */
  private Real squaredNorm(Precision precision) {
    int lost = 2 * Math.max(0, Math.getExponent(lengthscale / (box.upper() - box.lower())));
    Precision wide = new Precision(precision.bits() + 64 + lost);
    Real t = rate(wide).times(box.width(wide));
    return ErrorFunction.of(wide.of(t))
        .times(t.times(wide.pi().sqrt()))
        .plus(wide.of(t.pow(2).negate()).exp())
        .get(0)
        .plus(-1)
        .dividedBy(t.pow(2));
  }

  private Real rate(Precision precision) {
    return precision.real(0.5).sqrt().dividedBy(lengthscale);
  }
}
