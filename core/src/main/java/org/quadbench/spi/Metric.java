package org.quadbench.spi;

import java.util.OptionalDouble;

/** Scores rules, for one kernel. Only {@link #score} is required. */
@FunctionalInterface
public interface Metric {
  /**
   * The score on the rule's rung. It runs again on higher rungs until its error is small enough.
   */
  Score score(Rule rule);

  /** Throws {@link NotApplicable} for a target that the metric cannot serve. */
  default void check(Target target) {}

  /** The exact mean for an estimator over n nodes with this law, where theory gives it. */
  default OptionalDouble expected(Estimator estimator, Law law, Target target, int n) {
    return OptionalDouble.empty();
  }

  /** Roughly the most memory that one score needs, in bytes. */
  default double bytes(int n) {
    return 256.0 * n;
  }

  /** Roughly the operations in one score, for balancing work and estimating the time left. */
  default double cost(int n) {
    return 100.0 * n;
  }

  /** Whether values may be negative. */
  default boolean signed() {
    return false;
  }

  /** Whether values depend on the clock, which puts them outside the same-bytes promise. */
  default boolean timed() {
    return false;
  }

  /** The power of wce2 that the metric scales like, for reference curves; empty if it does not. */
  default OptionalDouble wce2Power() {
    return OptionalDouble.empty();
  }
}
