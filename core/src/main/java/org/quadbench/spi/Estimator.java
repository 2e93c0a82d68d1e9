package org.quadbench.spi;

/**
 * Gives weights to nodes, for one kernel. It may also implement {@link
 * org.quadbench.spi.theory.Theorems} and {@link Work.Stated}.
 */
@FunctionalInterface
public interface Estimator {
  /** The weights for a target, in the problem's precision. It runs again on each rung needed. */
  Weights weights(Problem problem, Target target);

  /** Throws {@link NotApplicable} for a sampler, target or size that the estimator cannot serve. */
  default void check(Sampler sampler, Target target, int n) {}
}
