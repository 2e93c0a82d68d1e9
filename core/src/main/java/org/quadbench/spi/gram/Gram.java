package org.quadbench.spi.gram;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;

/**
 * The Gram matrix K of one node set at one precision, as an operator. It belongs to one thread.
 *
 * <p>Write K = c·11ᵀ + K₀, where c = ‖μ_1‖² for a {@link #centred} operator and 0 for any other.
 */
@FunctionalInterface
public interface Gram {
  /** The product with K₀, and its quadratic form. */
  Form form(Reals w);

  /**
   * Whether the constant part is kept out of the sums, which saves them from cancelling. The
   * embedding μ_1 must then be constant, and a basis must start with φ_1 = 1.
   */
  default boolean centred() {
    return false;
  }

  /**
   * From b to about K⁻¹ b, for distinct nodes; the engine measures the residual. Without it the
   * matrix is factored.
   */
  default Optional<UnaryOperator<Reals>> inverse() {
    return Optional.empty();
  }

  /** The wce2 of the weights 1/N for the target {@code one}, where it needs no product. */
  default Optional<Score> equalWeightError() {
    return Optional.empty();
  }

  /** The least wce2 that any weights have, where it can be found without them. */
  default Optional<Score> leastError(Target target) {
    return Optional.empty();
  }

  /**
   * The weights that have it, of which the first of repeated nodes takes all. The engine finds
   * their error by asking again one rung up.
   */
  default Optional<Reals> optimalWeights(Target target) {
    return Optional.empty();
  }

  /**
   * K⁻¹ b and bᵀK⁻¹ b, from which the engine gets both for the other targets. It needs an {@link
   * #inverse}, but only the first of repeated nodes counts. The error includes that from
   * 40ε·max|b_j| in each entry of b.
   */
  default Optional<Form> inverseForm(Reals b) {
    return Optional.empty();
  }

  /**
   * A product and its quadratic form.
   *
   * @param product K₀ w, right to a few ε·Σ|w_j|·k(x,x)
   * @param value wᵀK₀ w, as an array of one element
   * @param error an estimate from above of the error in that value
   */
  record Form(Reals product, Reals value, double error) {}
}
