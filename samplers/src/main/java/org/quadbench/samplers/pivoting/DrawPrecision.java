package org.quadbench.samplers.pivoting;

import java.util.function.Function;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Kernel;

/** The precision of one draw, which rises as the residual variance shrinks. */
public final class DrawPrecision {
  /** Residuals are compared as doubles, whose range ends within this rung. */
  private static final int TOP = 1536;

  private final boolean precise;
  private Precision precision = Precision.DOUBLE;

  public DrawPrecision(Kernel kernel) {
    precise = kernel.precise();
  }

  /**
   * Runs a step on so many nodes until it is not {@link Imprecise}. The step holds its random
   * numbers fixed, so that a second attempt does not bend the law.
   */
  public <T> T climb(int nodes, Function<Precision, T> step) {
    while (true) {
      try {
        // A draw costs about as much as factoring a matrix of twice its size.
        Cap.onFactorisation(2 * nodes, precision);
        return step.apply(precision);
      } catch (Imprecise e) {
        String cause = "at " + nodes + " nodes the residual variance ";
        if (!precise) {
          throw new IllegalStateException(
              cause + "is lost in rounding, and the kernel offers only doubles", e);
        }
        if (e.capped()) {
          throw new IllegalStateException(
              cause + "needs " + precision.bits() + " bits, which is past the cap for that size",
              e);
        }
        if (precision.bits() == TOP) {
          throw new IllegalStateException(cause + "is zero or below about 1e-290", e);
        }
        precision = precision.next();
      }
    }
  }
}
