package org.quadbench.kernels.polynomial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/**
 * Runs a {@link Recurrence} at many points. Each point keeps a binary exponent of its own, so that
 * only a result that is itself out of range overflows or underflows.
 */
public final class PolynomialCursor {
  private final Recurrence.Coefficients coefficients;
  private final Reals x;
  private final int[] exponents;
  private boolean scaled;
  private Reals previous;
  private Reals current;
  private int degree;

  /** For functions p_k(x)·envelope·2^exponents up to k = {@code top}, at the precision of x. */
  public PolynomialCursor(
      Recurrence recurrence, int top, Reals x, Reals envelope, int[] exponents) {
    this.coefficients = recurrence.upTo(top, x.precision());
    this.x = x;
    this.exponents = exponents.clone();
    scaled = Arrays.stream(exponents).anyMatch(exponent -> exponent != 0);
    previous = x.precision().fill(x.size(), 0);
    current = envelope;
  }

  /** The functions of these increasing degrees, rounded to a precision. */
  List<Reals> values(int[] degrees, Precision precision) {
    List<Reals> rows = new ArrayList<>(degrees.length);
    for (int wanted : degrees) {
      while (degree < wanted) {
        advance();
      }
      Reals row = current.to(precision);
      rows.add(scaled ? row.scalb(exponents) : row);
    }
    return rows;
  }

  /** The function of the degree reached, without its powers of two. */
  Reals mantissas() {
    return current;
  }

  int[] exponents() {
    return exponents.clone();
  }

  int exponent(int point) {
    return exponents[point];
  }

  void advance() {
    Real a = coefficients.a().get(degree);
    Reals next = (a.signum() == 0 ? x : x.plus(a.negate())).times(current);
    if (degree > 0) {
      next = next.minus(previous.times(coefficients.b().get(degree - 1)));
    }
    previous = current;
    current = next.times(coefficients.reciprocal().get(degree++));
    if (!x.precision().arbitrary()) {
      rescale();
    }
  }

  private void rescale() {
    int[] shifts = null;
    for (int i = 0; i < exponents.length; i++) {
      if (Math.abs(current.at(i)) > Recurrence.LARGE) {
        shifts = shifts == null ? new int[exponents.length] : shifts;
        shifts[i] = -Math.getExponent(current.at(i));
        exponents[i] -= shifts[i];
      }
    }
    if (shifts != null) {
      previous = previous.scalb(shifts);
      current = current.scalb(shifts);
      scaled = true;
    }
  }
}
