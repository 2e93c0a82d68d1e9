package org.quadbench.spi;

import java.util.OptionalDouble;
import java.util.function.Function;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Entrywise;

/**
 * Scores rules, for one kernel. Only {@link #score} is required; it may also implement {@link
 * Work.Stated}.
 */
@FunctionalInterface
public interface Metric {
  /**
   * The score on the rule's rung. It runs again on higher rungs until its error is small enough.
   */
  Score score(Rule rule);

  /**
   * A metric from a formula that gives an array of one element. Its error is taken to be twice the
   * distance from the same formula one rung up.
   */
  static Metric of(Function<Rule, Reals> formula) {
    return rule -> {
      Reals value = formula.apply(rule);
      double error = Entrywise.against(value, formula.apply(rule.finer())).norm();
      return new Score(value.at(0), 0, error, 0);
    };
  }

  /** Throws {@link NotApplicable} for a target that the metric cannot serve. */
  default void check(Target target) {}

  /** The exact mean for an estimator over n nodes with this law, where theory gives it. */
  default OptionalDouble expected(Estimator estimator, Law law, Target target, int n) {
    return OptionalDouble.empty();
  }

  /** A number that no value of this estimator exceeds, where theory gives one. */
  default OptionalDouble ceiling(Estimator estimator, Target target) {
    return OptionalDouble.empty();
  }

  /** Whether a value nearer to 0 is better, so that it has a rate and ranks methods. */
  default boolean ranks() {
    return true;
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
