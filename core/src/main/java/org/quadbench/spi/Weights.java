package org.quadbench.spi;

import java.util.Optional;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Entrywise;
import org.quadbench.numerics.linear.Solution;
import org.quadbench.numerics.linear.Uncertainty;

/** The weights of a rule, one for each node, with their error where it is known. */
public record Weights(Reals values, Optional<Uncertainty> uncertainty) {
  /** Weights from any formula. The engine finds their error by running it again one rung up. */
  public static Weights of(Reals values) {
    return new Weights(values, Optional.empty());
  }

  /** Weights that are each right to a few units in the last place, such as 1/N. */
  public static Weights exact(Reals values) {
    return new Weights(values, Optional.of(Entrywise.rounded(values)));
  }

  /** Weights that are each right to this relative error. */
  public static Weights within(Reals values, double relative) {
    return new Weights(values, Optional.of(Entrywise.relative(values, relative)));
  }

  /** Weights that solve one linear system, which knows their error. */
  public static Weights of(Solution solution) {
    return new Weights(solution.values(), Optional.of(solution.uncertainty()));
  }
}
