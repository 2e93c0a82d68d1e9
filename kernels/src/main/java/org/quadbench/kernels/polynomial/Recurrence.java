package org.quadbench.kernels.polynomial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.kernels.axis.GuardBits;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Tridiagonal;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.BasisDraws;

/**
 * Orthonormal polynomials, from p_0 = 1 and x·p_k = b_k p_{k+1} + a_k p_k + b_{k−1} p_{k−1}.
 * Recurrences are equal when the axes that they were made for are.
 */
public final class Recurrence {
  /** Values beyond this are scaled down, so that the next step and squares stay in range. */
  static final double LARGE = 0x1p100;

  private static final double LOG_LARGE_SQUARED = 2 * StrictMath.log(LARGE);

  private final Record axis;
  private final Formula diagonal;
  private final Formula beside;
  private final ConcurrentMap<Integer, Coefficients> known = new ConcurrentHashMap<>();
  private volatile Doubles doubles = new Doubles(0);

  /** a_k or b_k, to a few units in the last place. */
  @FunctionalInterface
  public interface Formula {
    /** For k = 0, 1, … in this order; there is at least one. */
    Reals at(Reals k);
  }

  public Recurrence(Record axis, Formula a, Formula b) {
    this.axis = axis;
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
    Precision wide = GuardBits.against(32, precision);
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

  /** log p(x)² for the polynomial of this degree. */
  public double logSquare(int degree, double x) {
    return logSquare(degree, x, 1);
  }

  /** log(p(x)²/divisor), with one logarithm. */
  public double logSquare(int degree, double x, double divisor) {
    Doubles c = doubles(degree);
    double previous = 0;
    double current = 1;
    int scalings = 0;
    for (int k = 0; k < degree; k++) {
      double next = c.step(k, x, current, previous);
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
    Doubles c = doubles(count - 1);
    double[] previous = new double[x.length];
    double[] current = new double[x.length];
    Arrays.fill(current, 1);
    List<Reals> squares = new ArrayList<>();
    for (int k = 0; k < count; k++) {
      squares.add(Precision.DOUBLE.of(current).square());
      if (k < count - 1) {
        double[] next = previous;
        c.steps(k, x, current, next);
        previous = current;
        current = next;
      }
    }
    return squares;
  }

  /** The polynomials of these increasing degrees, up to a common factor. */
  public BasisDraws.Features features(int[] degrees) {
    Doubles c = doubles(Arrays.stream(degrees).max().orElse(0));
    BasisDraws.Features scaled = scaledFeatures(degrees, c);
    return new BasisDraws.Features() {
      @Override
      public void at(double[] x, double[] out) {
        scaled.at(x, out);
      }

      /** All points take each step together, unless a value then grows large. */
      @Override
      public void atAll(double[][] points, double[][] out) {
        double[] x = Rows.columns(points, new int[] {0})[0];
        double[] previous = new double[x.length];
        double[] current = new double[x.length];
        Arrays.fill(current, 1);
        for (int m = 0, k = 0; m < degrees.length; m++) {
          for (; k < degrees[m]; k++) {
            double[] next = previous;
            c.steps(k, x, current, next);
            previous = current;
            current = next;
          }
          if (!(Rows.dot(current, current, 0, x.length) < LARGE * LARGE)) {
            scaled.atAll(points, out);
            return;
          }
          System.arraycopy(current, 0, out[m], 0, x.length);
        }
      }
    };
  }

  private static BasisDraws.Features scaledFeatures(int[] degrees, Doubles c) {
    return (x, out) -> {
      double previous = 0;
      double current = 1;
      int k = 0;
      for (int m = 0; m < degrees.length; m++) {
        for (; k < degrees[m]; k++) {
          double next = c.step(k, x[0], current, previous);
          previous = current;
          current = next;
          if (Math.abs(current) > LARGE) {
            previous /= LARGE;
            current /= LARGE;
            for (int earlier = 0; earlier < m; earlier++) {
              out[earlier] /= LARGE;
            }
          }
        }
        out[m] = current;
      }
    };
  }

  private Doubles doubles(int degree) {
    Doubles have = doubles;
    if (have.a.length < degree) {
      have = new Doubles(Math.max(degree, have.a.length * 3 / 2));
      Coefficients c = upTo(have.a.length, Precision.DOUBLE);
      for (int k = 0; k < have.a.length; k++) {
        have.a[k] = c.a().at(k);
        have.reciprocal[k] = c.reciprocal().at(k);
        have.ratio[k] = k == 0 ? 0 : c.b().at(k - 1) * have.reciprocal[k];
      }
      doubles = have;
    }
    return have;
  }

  private static final class Doubles {
    final double[] a;
    final double[] reciprocal;
    final double[] ratio;

    Doubles(int size) {
      a = new double[size];
      reciprocal = new double[size];
      ratio = new double[size];
    }

    /** Replaces p_{k−1} by p_{k+1} at each point. */
    void steps(int k, double[] x, double[] current, double[] previous) {
      double centre = a[k];
      double factor = reciprocal[k];
      double back = ratio[k];
      for (int i = 0; i < x.length; i++) {
        previous[i] = (x[i] - centre) * factor * current[i] - back * previous[i];
      }
    }

    double step(int k, double x, double current, double previous) {
      return (x - a[k]) * reciprocal[k] * current - ratio[k] * previous;
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Recurrence that && axis.equals(that.axis);
  }

  @Override
  public int hashCode() {
    return axis.hashCode();
  }
}
