package org.quadbench.samplers.pivoting;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** Keeps what is made at one precision, until another is asked for. */
  static <S> Function<Precision, S> keepingLast(Function<Precision, S> maker) {
    Map<Precision, S> kept = new LinkedHashMap<>();
    return precision -> {
      kept.keySet().retainAll(List.of(precision));
      return kept.computeIfAbsent(precision, maker);
    };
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
        if (!precise || e.capped() || precision.bits() == TOP) {
          throw new IllegalStateException(
              "at " + nodes + " nodes the residual variance " + cause(e), e);
        }
        precision = precision.next();
      }
    }
  }

  private String cause(Imprecise e) {
    if (!precise) {
      return "is lost in rounding, and the kernel offers only doubles";
    }
    return e.capped()
        ? "needs " + precision.bits() + " bits, which is past the cap for that size"
        : "is zero or below about 1e-290";
  }
}
