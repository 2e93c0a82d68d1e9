package org.quadbench.kernels.polynomial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.kernels.axis.EqualByParameters;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.linear.Tridiagonal;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Basis;

/**
 * Orthonormal polynomials, from p_0 = 1 and x·p_k = b_k p_{k+1} + a_k p_k + b_{k−1} p_{k−1}.
 * Recurrences are equal when the axes that they were made for are.
 */
public final class Recurrence extends EqualByParameters {
  /** Values beyond this are scaled down, so that the next step and squares stay in range. */
  static final double LARGE = 0x1p100;

  private static final double LOG_LARGE_SQUARED = 2 * StrictMath.log(LARGE);

  private final Formula diagonal;
  private final Formula beside;
  private final ConcurrentMap<Integer, Coefficients> known = new ConcurrentHashMap<>();

  /** a_k or b_k, to a few units in the last place. */
  @FunctionalInterface
  public interface Formula {
    /** For k = 0, 1, … in this order; there is at least one. */
    Reals at(Reals k);
  }

  public Recurrence(Record axis, Formula a, Formula b) {
    super(axis);
    diagonal = a;
    beside = b;
  }

  /** The coefficients a_k, b_k and 1/b_k. */
  record Coefficients(Reals a, Reals b, Reals reciprocal) {}

  /**
   * At least those that reach this degree, right to the precision, and held in double-doubles or
   * more.
   */
  Coefficients upTo(int degree, Precision precision) {
    Coefficients have = known.get(precision.bits());
    if (have != null && have.a().size() >= degree) {
      return have;
    }
    int count = Math.max(Math.max(1, degree), have == null ? 0 : have.a().size() * 3 / 2);
    Precision wide = precision.guardedAgainst(32);
    Precision kept = precision.atLeast(Precision.DOUBLE_DOUBLE);
    Reals k = wide.of(IntStream.range(0, count).asDoubleStream().toArray());
    Reals b = beside.at(k);
    Coefficients more =
        new Coefficients(
            diagonal.at(k).to(kept), b.to(kept), wide.fill(count, 1).dividedBy(b).to(kept));
    known.put(precision.bits(), more);
    return more;
  }

  /** The zeros of p_n, increasing, to a few ε of the largest. */
  double[] zeros(int n) {
    Coefficients c = upTo(n, Precision.DOUBLE);
    double[] a = c.a().slice(0, n).toDoubles();
    double[] zeros = Tridiagonal.eigenvalues(a, c.b().slice(0, n - 1).toDoubles());
    if (Arrays.stream(a).allMatch(entry -> entry == 0)) {
      // Then they are symmetric, and the middle one is exactly 0.
      return IntStream.range(0, n).mapToDouble(i -> (zeros[i] - zeros[n - 1 - i]) / 2).toArray();
    }
    return zeros;
  }

  /** log(p(x)²/divisor) for the polynomial of this degree. */
  public double logSquare(int degree, double x, double divisor) {
    Coefficients c = upTo(degree, Precision.DOUBLE);
    double[] a = Storage.high(c.a());
    double[] b = Storage.high(c.b());
    double[] reciprocal = Storage.high(c.reciprocal());
    double previous = 0;
    double current = 1;
    int scalings = 0;
    for (int k = 0; k < degree; k++) {
      double back = k == 0 ? 0 : b[k - 1] * reciprocal[k];
      double next = (x - a[k]) * reciprocal[k] * current - back * previous;
      previous = current;
      current = next;
      if (Math.abs(current) > LARGE) {
        previous /= LARGE;
        current /= LARGE;
        scalings++;
      }
    }
    return FastMath.log(current * current / divisor) + scalings * LOG_LARGE_SQUARED;
  }

  /** p_k(x)² for k below the count, in plain doubles, which may overflow. */
  public List<Reals> squares(int count, double[] x) {
    List<Reals> squares = new ArrayList<>();
    walk(
        x, count - 1, (k, current, previous) -> squares.add(Precision.DOUBLE.of(current).square()));
    return squares;
  }

  /** The polynomials of these increasing degrees. A point where they grow large is scaled down. */
  Basis.Features features(int[] degrees) {
    return (x, out) ->
        walk(
            Storage.high(x.axis(0)),
            degrees[degrees.length - 1],
            (k, current, previous) -> {
              if (Rows.dot(current, current, 0, current.length) > LARGE * LARGE) {
                scaleDown(current, previous, out);
              }
              int m = Arrays.binarySearch(degrees, k);
              if (m >= 0) {
                System.arraycopy(current, 0, out[m], 0, current.length);
              }
            });
  }

  private static void scaleDown(double[] current, double[] previous, double[][] earlier) {
    for (int i = 0; i < current.length; i++) {
      if (Math.abs(current[i]) > LARGE) {
        current[i] /= LARGE;
        previous[i] /= LARGE;
        for (double[] row : earlier) {
          row[i] /= LARGE;
        }
      }
    }
  }

  /** Sees p_k and p_{k−1} at all points, in arrays that the next steps overwrite. */
  @FunctionalInterface
  private interface Visitor {
    void visit(int k, double[] current, double[] previous);
  }

  /** Runs the recurrence in doubles up to the degree {@code top}. */
  private void walk(double[] x, int top, Visitor visitor) {
    Coefficients c = upTo(top, Precision.DOUBLE);
    double[][] p = {Rows.filled(x.length, 1), new double[x.length]};
    for (int k = 0; k <= top; k++) {
      visitor.visit(k, p[k % 2], p[1 - k % 2]);
      if (k < top) {
        step(c, k, x, p[k % 2], p[1 - k % 2]);
      }
    }
  }

  /** Replaces p_{k−1} by p_{k+1} at each point. */
  private static void step(Coefficients c, int k, double[] x, double[] current, double[] previous) {
    double centre = c.a().at(k);
    double factor = c.reciprocal().at(k);
    double back = k == 0 ? 0 : c.b().at(k - 1) * factor;
    for (int i = 0; i < x.length; i++) {
      previous[i] = (x[i] - centre) * factor * current[i] - back * previous[i];
    }
  }
}
