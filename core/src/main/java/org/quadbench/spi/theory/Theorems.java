package org.quadbench.spi.theory;

import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Law;
import org.quadbench.spi.Target;

/** What is proved about an estimator. One that has theorems implements this as well. */
public interface Theorems {
  /** Those of an estimator, which may be none. */
  static Theorems of(Estimator estimator) {
    return estimator instanceof Theorems theorems ? theorems : new Theorems() {};
  }

  /** Whether no other weights have a smaller wce2, on any nodes. */
  default boolean optimal() {
    return false;
  }

  /** A number that wce2 never exceeds, on any nodes. It keeps the mean's interval bounded. */
  default OptionalDouble wce2Ceiling(Target target) {
    return OptionalDouble.empty();
  }

  /** The companion draws that a mean needs, if n nodes with this law give it a heavy tail. */
  default Optional<Companion> companion(Law law, Target target, int n) {
    return Optional.empty();
  }

  /** Whether every weight is 1/N for the target {@code one}. */
  default boolean equalWeights() {
    return false;
  }

  /** The exact mean of wce2 over n nodes with this law. */
  default OptionalDouble expectedWce2(Law law, Target target, int n) {
    return OptionalDouble.empty();
  }

  /** Whether Σ w_i f(x_i) has the mean ∫ f g dω for every f, over n nodes with this law. */
  default boolean unbiased(Law law, Target target, int n) {
    return false;
  }

  /** The exact mean of (Σ w_i f(x_i) − ∫ f g dω)² over n nodes with this law. */
  default OptionalDouble expectedSquaredError(Law law, Target target, int n, Integrand f) {
    return OptionalDouble.empty();
  }
}
