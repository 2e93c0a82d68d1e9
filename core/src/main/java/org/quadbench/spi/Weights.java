package org.quadbench.spi;

import org.quadbench.numerics.Reals;

/** The weights of a rule, with what is known of their error. */
public interface Weights {
  /** One weight for each node. */
  Reals values();

  /** Weights from any formula. The engine finds their error by running it again one rung up. */
  static Weights of(Reals values) {
    return () -> values;
  }
}
