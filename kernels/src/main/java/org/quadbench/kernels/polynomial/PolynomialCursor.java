package org.quadbench.kernels.polynomial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Rows;

/**
 * Runs a {@link Recurrence} at many points. Each point keeps a binary exponent of its own, so that
 * only a result that is itself out of range overflows or underflows.
 */
public final class PolynomialCursor {
  private final Recurrence.Coefficients coefficients;
  private final Reals x;

  /** A change of scale replaces this array, and never changes it. */
  private int[] exponents;

  private boolean scaled;
  private Reals previous;
  private Reals current;

  private int degree;

  /** Arrays that nothing reads any more, for the next step to fill: that saves a tenth. */
  private @Nullable Reals spare;

  /** Whether {@link #values} has handed out arrays, which then are never filled again. */
  private boolean lent;

  /**
   * For functions p_k(x)·envelope·2^exponents up to k = {@code top}, at the precision of x, which
   * has guard bits beyond the wanted one. It takes over the envelope.
   */
  public PolynomialCursor(
      Recurrence recurrence, int top, Precision wanted, Reals x, Reals envelope, int[] exponents) {
    this.coefficients =
        recurrence.upTo(top, wanted.equals(Precision.DOUBLE) ? wanted : x.precision());
    this.x = x;
    this.exponents = exponents;
    scaled = Arrays.stream(exponents).anyMatch(exponent -> exponent != 0);
    previous = x.precision().fill(x.size(), 0);
    current = envelope;
  }

  /** The functions of these increasing degrees, rounded to a precision. */
  List<Reals> values(int[] degrees, Precision precision) {
    lent = true;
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

  /** The function of the degree reached, without its powers of two, until the next step. */
  Reals mantissas() {
    return current;
  }

  int[] exponents() {
    return exponents;
  }

  void advance() {
    Reals next = x.precision().arbitrary() ? next() : nextInDoubleDoubles();
    spare = lent ? null : previous;
    previous = current;
    current = next;
    degree++;
    if (!x.precision().arbitrary()) {
      rescale();
    }
  }

  /** p_{k+1} = ((x − a_k) p_k − b_{k−1} p_{k−1})/b_k. */
  private Reals next() {
    Real a = coefficients.a().get(degree);
    Reals next = (a.signum() == 0 ? x : x.plus(a.negate())).times(current);
    if (degree > 0) {
      next = next.minus(previous.times(coefficients.b().get(degree - 1)));
    }
    return next.times(coefficients.reciprocal().get(degree));
  }

  /** The same in double-doubles, in one array. */
  private Reals nextInDoubleDoubles() {
    int n = x.size();
    int k = degree;
    DoubleDoubles a = Storage.parts(coefficients.a());
    DoubleDoubles b = Storage.parts(coefficients.b());
    DoubleDoubles reciprocal = Storage.parts(coefficients.reciprocal());
    DoubleDoubles y = spare == null ? new DoubleDoubles(n) : Storage.parts(spare);
    y.copyFrom(Storage.parts(x), 0, 0, n);
    if (a.hi()[k] != 0) {
      y.add(-a.hi()[k], -a.lo()[k], n);
    }
    y.multiply(Storage.parts(current), n);
    if (k > 0) {
      y.addMultiple(-b.hi()[k - 1], -b.lo()[k - 1], Storage.parts(previous), 0, n);
    }
    y.multiply(reciprocal.hi()[k], reciprocal.lo()[k], 0, n);
    return Storage.of(y);
  }

  private void rescale() {
    double[] values = Storage.high(current);
    if (Rows.norm(values) <= Recurrence.LARGE) {
      return;
    }
    int[] shifts = new int[values.length];
    exponents = exponents.clone();
    for (int i = 0; i < values.length; i++) {
      shifts[i] = Math.abs(values[i]) > Recurrence.LARGE ? -Math.getExponent(values[i]) : 0;
      exponents[i] -= shifts[i];
    }
    previous = previous.scalb(shifts);
    current = current.scalb(shifts);
    scaled = true;
  }
}
