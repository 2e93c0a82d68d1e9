package org.quadbench.kernels.polynomial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubleRows;
import org.quadbench.numerics.loops.Rows;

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

  /** Arrays that nothing reads any more, for the next step to fill. */
  private @Nullable Reals spare;

  private boolean lent;
  private int degree;
  private int rescalings;

  /**
   * For functions p_k(x)·envelope·2^exponents up to k = {@code top}, at the precision of x, which
   * has guard bits beyond the wanted one.
   */
  public PolynomialCursor(
      Recurrence recurrence, int top, Precision wanted, Reals x, Reals envelope, int[] exponents) {
    this.coefficients =
        recurrence.upTo(top, wanted.equals(Precision.DOUBLE) ? wanted : x.precision());
    this.x = x;
    this.exponents = exponents.clone();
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

  /** The function of the degree reached, without its powers of two. Later steps overwrite it. */
  Reals mantissas() {
    return current;
  }

  int[] exponents() {
    return exponents.clone();
  }

  /** How often the exponents have changed. */
  int rescalings() {
    return rescalings;
  }

  int exponent(int point) {
    return exponents[point];
  }

  void advance() {
    Reals next = x.precision().arbitrary() ? next() : nextInPlace();
    // The function of degree 0 is the caller's envelope.
    spare = lent || degree == 1 ? null : previous;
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

  /** The same in double-doubles, without temporary arrays. */
  private Reals nextInPlace() {
    int n = x.size();
    int k = degree;
    double[] y = spare == null ? new double[n] : Storage.high(spare);
    double[] yLow = spare == null ? new double[n] : Storage.low(spare);
    System.arraycopy(Storage.high(x), 0, y, 0, n);
    System.arraycopy(Storage.low(x), 0, yLow, 0, n);
    if (!coefficients.a().isZero(k)) {
      DoubleDoubleRows.addConstant(
          y, yLow, -coefficients.a().at(k), -Storage.low(coefficients.a())[k], n);
    }
    DoubleDoubleRows.multiply(y, yLow, Storage.high(current), Storage.low(current), n);
    if (k > 0) {
      Reals b = coefficients.b();
      DoubleDoubleRows.add(
          y,
          yLow,
          -b.at(k - 1),
          -Storage.low(b)[k - 1],
          Storage.high(previous),
          Storage.low(previous),
          0,
          n);
    }
    Reals reciprocal = coefficients.reciprocal();
    DoubleDoubleRows.multiply(y, yLow, reciprocal.at(k), Storage.low(reciprocal)[k], 0, n);
    return Storage.doubleDoubles(y, yLow);
  }

  private void rescale() {
    int[] shifts = null;
    double[] values = Storage.high(current);
    if (Rows.norm(values) <= Recurrence.LARGE) {
      return;
    }
    for (int i = 0; i < values.length; i++) {
      if (Math.abs(values[i]) > Recurrence.LARGE) {
        shifts = shifts == null ? new int[exponents.length] : shifts;
        shifts[i] = -Math.getExponent(current.at(i));
        exponents[i] -= shifts[i];
      }
    }
    if (shifts != null) {
      previous = previous.scalb(shifts);
      current = current.scalb(shifts);
      scaled = true;
      rescalings++;
    }
  }
}
