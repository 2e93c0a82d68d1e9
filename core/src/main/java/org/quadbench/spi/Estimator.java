package org.quadbench.spi;

import java.util.Optional;
import java.util.OptionalDouble;

/** Gives weights to nodes, for one kernel. Only {@link #weights} is required. */
@FunctionalInterface
public interface Estimator {
  /** The weights for a target, in the problem's precision. It runs again on each rung needed. */
  Weights weights(Problem problem, Target target);

  /** Throws {@link NotApplicable} for a sampler, target or size that the estimator cannot serve. */
  default void check(Sampler sampler, Target target, int n) {}

  /** The exact mean of wce2 over n nodes with this law, where theory gives it. */
  default OptionalDouble expectedWce2(Law law, Target target, int n) {
    return OptionalDouble.empty();
  }

  /** Whether Σ w_i f(x_i) has the mean ∫ f g dω for every f, over n nodes with this law. */
  default boolean unbiased(Law law, Target target, int n) {
    return false;
  }

  /**
   * The estimator with a penalty of about {@code strength}·Σ k(x_i,x_i) w_i², which {@code rule}
   * falls back on when the exact weights do not survive rounding to doubles.
   */
  default Optional<Estimator> regularised(double strength) {
    return Optional.empty();
  }

  /** The exact mean of (Σ w_i f(x_i) − ∫ f g dω)² over n nodes with this law, where known. */
  default OptionalDouble expectedSquaredError(Law law, Target target, int n, Integrand f) {
    return OptionalDouble.empty();
  }

  /** Roughly the most memory that one trial needs, in bytes. */
  default double bytes(int n) {
    return 256.0 * n;
  }

  /** Roughly the operations in one trial, for balancing work and estimating the time left. */
  default double cost(int n) {
    return 100.0 * n;
  }
}
