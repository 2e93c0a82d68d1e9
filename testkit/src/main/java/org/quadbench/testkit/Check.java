package org.quadbench.testkit;

import org.quadbench.numerics.Decimal;

/** One promise of one plugin. Running it throws an {@link AssertionError} if it is broken. */
public record Check(String name, Runnable test) {
  /** Runs the test. */
  public void run() {
    test.run();
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }

  static void requireClose(String what, double claimed, double found, double tolerance) {
    if (!(Math.abs(claimed - found) <= tolerance)) {
      String expected = Decimal.of(found) + " ± " + Decimal.of(tolerance, 2);
      throw new AssertionError(what + " is " + Decimal.of(claimed) + ", and should be " + expected);
    }
  }
}
