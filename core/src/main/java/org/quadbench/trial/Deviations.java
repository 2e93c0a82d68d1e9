package org.quadbench.trial;

import org.quadbench.numerics.Reals;
import org.quadbench.spi.Deviation;
import org.quadbench.spi.Target;
import org.quadbench.spi.gram.Gram;

/**
 * wce2 with its rounding error. With K = c·11ᵀ + K₀, ḡ = ∫ g dω and μ₀ = μ_g − c·ḡ,
 *
 * <pre>wce2 = c (Σw − ḡ)² + wᵀK₀ w − 2 wᵀμ₀ + ‖μ_g‖² − c·ḡ².</pre>
 *
 * For c = 0 this is the usual formula. For a centred operator and a constant g all that follows the
 * second term vanishes, and nothing cancels.
 */
final class Deviations {
  private Deviations() {}

  static Deviation of(Workspace problem, Gram gram, Target target, Reals w) {
    Gram.Form form = gram.form(w);
    Reals square = form.value();
    Reals residual = form.product();
    double rounding = form.error();
    double unit = gram.centred() ? problem.epsilon() * (40 + w.size() / 2.0) : problem.sumError();
    double mean = gram.centred() ? mean(target) : 0;
    double absolute = gram.centred() ? w.abs().sum().at(0) : Double.NaN;
    if (gram.centred()) {
      Reals c = problem.squaredNorm(Target.ONE);
      Reals excess = w.sum().plus(-mean);
      Reals level = c.times(excess);
      square = square.plus(level.times(excess));
      residual = residual.plus(level.repeated(0, w.size()));
      rounding += c.at(0) * (2 * Math.abs(excess.at(0)) + unit * absolute) * unit * absolute;
    }
    if (mean == 0 || target.terms().size() > 1) {
      Reals embedding = problem.embedding(target);
      Reals squaredNorm = problem.squaredNorm(target);
      double terms =
          gram.centred()
              ? absolute * problem.largestEmbedding(target)
              : problem.norm(target) * problem.reach(w);
      rounding += unit * (squaredNorm.at(0) + 2 * terms);
      if (mean != 0) {
        Reals level = problem.squaredNorm(Target.ONE).times(mean);
        embedding = embedding.minus(level.repeated(0, w.size()));
        squaredNorm = squaredNorm.minus(level.times(mean));
        rounding += 2 * unit * absolute * Math.abs(level.at(0));
      }
      square = square.plus(squaredNorm.minus(w.dot(embedding).times(2)));
      residual = residual.minus(embedding);
    }
    rounding += unit * Math.abs(square.at(0));
    return new Deviation(square, Math.max(rounding, 0x1p-1020), residual);
  }

  /** ∫ g dω, in a basis that starts with the constant. */
  private static double mean(Target target) {
    if (target.isOne()) {
      return 1;
    }
    Target.Term first = target.terms().get(0);
    return first.index() == 0 ? first.coefficient() : 0;
  }
}
