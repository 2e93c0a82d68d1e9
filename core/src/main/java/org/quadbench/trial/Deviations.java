package org.quadbench.trial;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.CentredGram;
import org.quadbench.spi.Deviation;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;

/** wce2 and its rounding error, from a Gram product or from a {@link CentredGram}. */
final class Deviations {
  private Deviations() {}

  /** ‖μ‖² − 2 wᵀμ + wᵀK w, whose terms sum to at most (‖μ‖ + Σ |w_i| √k(x_i,x_i))² in size. */
  static Deviation general(Problem problem, Reals embedding, Reals squaredNorm, Reals w) {
    Reals residual = problem.gramTimes(w).minus(embedding);
    Reals diagonal = problem.gramDiagonal();
    double reach = Math.sqrt(squaredNorm.at(0));
    for (int i = 0; i < w.size(); i++) {
      reach += Math.abs(w.at(i)) * Math.sqrt(diagonal.at(i));
    }
    double operations = 8.0 * problem.nodes().point(0).length + w.size() / 8.0;
    double rounding = Math.max(problem.epsilon() * operations * reach * reach, 0x1p-1020);
    return new Deviation(squaredNorm.plus(w.dot(residual.minus(embedding))), rounding, residual);
  }

  /**
   * (Σw − g_1)² + (‖μ‖² − g_1²) − 2 wᵀ(μ − g_1) + wᵀK₀ w, where the middle two vanish for constant
   * g.
   */
  static Deviation centred(Problem problem, CentredGram.Operator gram, Target target, Reals w) {
    double constant = problem.coefficients(target, 1).at(0);
    boolean onlyConstant = target.isOne() || (target.terms().size() == 1 && constant != 0);
    Reals embedding = problem.embedding(target);
    CentredGram.Form form = gram.form(w);
    double mass = 0;
    double absolute = 0;
    double paired = 0;
    double largest = 0;
    for (int i = 0; i < w.size(); i++) {
      mass += w.at(i);
      absolute += Math.abs(w.at(i));
      paired += w.at(i) * (embedding.at(i) - constant);
      largest = Math.abs(embedding.at(i)) > largest ? Math.abs(embedding.at(i)) : largest;
    }
    double unit = problem.epsilon() * (w.size() / 2.0 + 40);
    double massError = unit * absolute;
    double excess = mass - constant;
    double square = excess * excess + form.value();
    double rounding =
        (2 * Math.abs(excess) + massError) * massError + form.error() + unit * Math.abs(square);
    if (!onlyConstant) {
      double squaredNorm = problem.squaredNorm(target).at(0);
      square += (squaredNorm - constant * constant) - 2 * paired;
      rounding += unit * (squaredNorm + 2 * absolute * (largest + Math.abs(constant)));
    }
    Reals residual = form.product().plus(mass).minus(embedding);
    return new Deviation(Precision.DOUBLE.of(square), Math.max(rounding, 0x1p-1020), residual);
  }
}
