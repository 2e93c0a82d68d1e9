package org.quadbench.spi.theory;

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
