package org.quadbench.spi;

import java.util.Locale;

/** How far a value can be trusted. The store holds the ordinal, so the order is fixed. */
public enum Status {
  /** Within a relative 1e-6 of the exact value of that estimator on those nodes. */
  OK,
  /** Rounding to doubles, of an integrand or of a rule from elsewhere, may explain the value. */
  ROUNDING,
  /** The precision at hand could not establish the value, which is NaN if there is none. */
  UNRESOLVED,
  /** No value: a plugin threw, or the rule does not exist. */
  FAILED;

  /** The word in result files. */
  public String text() {
    return name().toLowerCase(Locale.ROOT);
  }
}
