package org.quadbench.kernels.sobolev;

import java.util.Collections;
import java.util.List;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.circuit.Circuit;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Score;
import org.quadbench.spi.gram.Gram;

/**
 * Optimal rules for the Sobolev kernel of order s on distinct nodes, in O(N) at any precision.
 *
 * <p>The norm is ‖f‖² = (∫f)² + ∫(f^(s))²/c with c = weight·(2π)^2s. By Peano's theorem weights of
 * mass 1 have the error ±∫ψ f^(s), where ψ is the periodic monospline with ψ^(s) = 1 − Σ w_i δ(t −
 * x_i). So the best of them, w*, has wce2 = V = c·min ∫ψ², a least-squares problem among splines.
 * Its matrix G_ij = ∫ N_i N_j is banded, and well conditioned on any nodes whatever (de Boor, A
 * Practical Guide to Splines). The optimal weights are w* over 1 + V, with wce2 = V/(1 + V).
 *
 * <p>For other values b the interpolating spline has S^(s) = Σ a_i N_i, where G a = y and y_i = ∫
 * N_i S^(s) follows from b. Then bᵀK⁻¹b = yᵀa/c + (bᵀw*)²/(1 + V).
 */
final class Splines {
  private final SplineFormulas formulas;
  private final Precision precision;
  private final int n;

  /** How often the arrays go round the circle: so few nodes that the band would overlap, again. */
  private final int turns;

  private final Reals gaps;
  private final Reals diagonal;
  private final CyclicBand gram;
  private final Reals coefficients;
  private final Reals bestSquare;
  private final Once<Reals> best = new Once<>(this::bestRule);
  private final Once<Double> bestNorm = new Once<>(() -> best.get().abs().sum().at(0));
  private final Once<Double> roughness = new Once<>(this::roughness);

  /** Takes the distance from each node to the next, none of them zero. */
  Splines(SplineFormulas formulas, Reals gaps) {
    int s = formulas.s;
    this.formulas = formulas;
    this.precision = gaps.precision();
    this.n = gaps.size();
    this.turns = 2 * (s - 1) / n + 1;
    this.gaps = repeated(gaps);
    List<Reals> sums = formulas.sums.run(formulas.parts.run(List.of(this.gaps)));
    diagonal = sums.get(0);
    gram = new CyclicBand(sums.subList(0, s), formulas.residual);
    coefficients = gram.solve(sums.get(s));
    // An error in the coefficients changes this minimum only in second order.
    bestSquare = run(formulas.square, coefficients).sum().times(formulas.c);
  }

  /** The least wce2 for the target 1. */
  Score leastError() {
    double value = bestSquare.dividedBy(bestSquare.plus(1)).at(0);
    return Score.rounded(value, ruleError() * value);
  }

  /** The weights that have it. */
  Reals optimalWeights() {
    return best.get().dividedBy(bestSquare.plus(1).repeated(0, n));
  }

  /** As {@link Gram#inverseForm}. */
  Gram.Form inverseForm(Reals b) {
    Reals y = run(formulas.moments.get(), repeated(b));
    Reals a = gram.solve(repeated(y));
    Reals mean = b.dot(best.get());
    Reals mass = mean.dividedBy(bestSquare.plus(1));
    Reals w = formulas.jumps.get().run(List.of(gaps, a, best.get(), mass), 0, n, 1).get(0);
    Reals value = y.dot(turns == 1 ? a : a.slice(0, n)).times(formulas.c).plus(mean.times(mass));

    // An error δ in b, or in its differences, adds 2 wᵀδ + δᵀK⁻¹δ.
    double largest = Math.abs(b.at(Rows.largest(b.toDoubles(), 0)));
    double absolute = w.abs().sum().at(0);
    double unit = precision.epsilon() * (40 + n / 8.0);
    double second = 40 * precision.epsilon() * largest * roughness.get();
    double error =
        unit * (2 * absolute * largest + Math.abs(value.at(0)))
            + second * second
            + 3 * ruleError() * bestNorm.get() * largest * Math.abs(mass.at(0));
    return new Gram.Form(w, value, error);
  }

  /**
   * The relative error of V and w*. The terms of ψ⁰ exceed the best ψ by a factor that depends on s
   * alone, and then N positive numbers are added.
   */
  private double ruleError() {
    return precision.epsilon() * ((1 << (4 * formulas.s)) + n);
  }

  private Reals bestRule() {
    return run(formulas.bestWeights.get(), coefficients);
  }

  /** √(δᵀK⁻¹δ) from above, for errors δ of at most 1. The scaled G has no eigenvalue below 4^−s. */
  private double roughness() {
    Reals noise = formulas.noise.get().run(List.of(gaps)).get(0);
    Reals square = noise.dividedBy(diagonal).dot(noise).times(1 << (2 * formulas.s));
    return square.sqrt().at(0) / Math.sqrt(formulas.c.doubleValue());
  }

  /** A formula of the gaps and one more array, on one turn. */
  private Reals run(Circuit formula, Reals array) {
    return formula.run(List.of(gaps, array), 0, n, 1).get(0);
  }

  private Reals repeated(Reals values) {
    return turns == 1 ? values : Reals.concat(Collections.nCopies(turns, values));
  }
}
