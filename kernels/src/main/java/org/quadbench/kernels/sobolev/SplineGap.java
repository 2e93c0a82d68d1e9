package org.quadbench.kernels.sobolev;

import com.google.common.math.IntMath;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.quadbench.numerics.circuit.Wire;
import org.quadbench.numerics.circuit.Wiring;

/**
 * The B-splines N_i of order s on the gap from x_e to x_{e+1}, as formulas in the lengths of the
 * gaps around it, which are the circuit's first array. N_i lives on x_i … x_{i+s}, so those with i
 * = e − s + 1, …, e meet this gap. Indices count from the circuit's position, and polynomials on
 * the gap are given by their Bernstein coefficients.
 */
record SplineGap(Wiring in, int s, int e) {
  /** The first i. */
  int first() {
    return e - s + 1;
  }

  /** N_i on the gap, which is zero for an i that does not meet it. */
  Wire[] spline(int i) {
    return combination(j -> in.constant(j == i ? 1 : 0));
  }

  /**
   * The monospline ψ⁰ − Σ c_i N_i on the gap: t^s/s! less a spline, where
   *
   * <pre>ψ⁰(t) = Σ N_i(t) ∫ Π_{0&lt;j&lt;s} (x_{i+j} − y) dy/(s−1)!, over y from x_{i+s/2} to t.
   * </pre>
   *
   * By Marsden's identity the integrals from x_e on add up to (t − x_e)^s/s!. So ψ⁰ is as small as
   * the gaps nearby allow, and is found without the cancellation of a global t^s.
   */
  Wire[] monospline(IntFunction<Wire> c) {
    Wire[] spline = combination(i -> integralToGap(i).minus(c.apply(i)));
    Wire[] psi = new Wire[s + 1];
    psi[0] = spline[0];
    for (int a = 1; a < s; a++) {
      psi[a] = spline[a].plus(spline[a - 1].minus(spline[a]).times(ratio(a, s)));
    }
    Wire power = ratio(1, IntMath.factorial(s));
    for (int k = 0; k < s; k++) {
      power = power.times(length());
    }
    psi[s] = spline[s - 1].plus(power);
    return psi;
  }

  /** The derivative of order s − 1 of that monospline, just right of x_e. */
  Wire monosplineTop(IntFunction<Wire> c) {
    return top(i -> integralToGap(i).minus(c.apply(i)));
  }

  /** The derivative of order s − 1 of Σ c_i N_i, which is constant on the gap. */
  Wire top(IntFunction<Wire> c) {
    Wire[] d = coefficients(c);
    for (int k = s - 1; k >= 1; k--) {
      for (int r = s - 1; r >= s - k; r--) {
        d[r] = d[r].minus(d[r - 1]).times(rate(first() + r, k));
      }
    }
    return d[s - 1];
  }

  /** ∫ N_e f^(s), which is a difference of divided differences of the values f(x_i). */
  Wire moment(IntFunction<Wire> f) {
    Wire[] d = new Wire[s + 1];
    Arrays.setAll(d, j -> f.apply(e + j));
    for (int k = 1; k < s; k++) {
      for (int j = 0; j + k <= s; j++) {
        d[j] = d[j + 1].minus(d[j]).times(rate(e + j, k));
      }
    }
    return d[1].minus(d[0]);
  }

  /** ∫ p q over the gap. */
  Wire integral(Wire[] p, Wire[] q) {
    int m = p.length - 1;
    int n = q.length - 1;
    Wire sum = in.constant(0);
    for (int a = 0; a <= m; a++) {
      Wire mean = in.constant(0);
      for (int b = 0; b <= n; b++) {
        int above = IntMath.binomial(m, a) * IntMath.binomial(n, b);
        mean = mean.plus(q[b].times(ratio(above, (m + n + 1) * IntMath.binomial(m + n, a + b))));
      }
      sum = sum.plus(p[a].times(mean));
    }
    return sum.times(length());
  }

  Wire length() {
    return in.input(0, e);
  }

  /**
   * Σ c_i N_i. Coefficient a is its blossom at a times x_{e+1} and else x_e, by de Boor's scheme.
   */
  private Wire[] combination(IntFunction<Wire> c) {
    Wire[] bernstein = new Wire[s];
    for (int a = 0; a < s; a++) {
      Wire[] d = coefficients(c);
      for (int k = 1; k < s; k++) {
        int t = k <= a ? e + 1 : e;
        for (int r = s - 1; r >= k; r--) {
          int low = first() + r;
          int high = low + s - k;
          Wire span = distance(low, high);
          d[r] =
              d[r].times(distance(low, t).dividedBy(span))
                  .plus(d[r - 1].times(distance(t, high).dividedBy(span)));
        }
      }
      bernstein[a] = d[s - 1];
    }
    return bernstein;
  }

  private Wire[] coefficients(IntFunction<Wire> c) {
    Wire[] d = new Wire[s];
    Arrays.setAll(d, r -> c.apply(first() + r));
    return d;
  }

  /** The part of N_i's integral in ψ⁰ that ends at x_e, in powers of z = y − x_{i+s/2}. */
  private Wire integralToGap(int i) {
    Wire[] product = new Wire[s];
    Arrays.setAll(product, k -> k == 0 ? ratio(1, IntMath.factorial(s - 1)) : in.constant(0));
    for (int j = 1; j < s; j++) {
      Wire knot = distance(i + s / 2, i + j);
      for (int k = j; k >= 0; k--) {
        product[k] = product[k].times(knot).minus(k == 0 ? in.constant(0) : product[k - 1]);
      }
    }
    Wire sum = in.constant(0);
    for (int k = s - 1; k >= 0; k--) {
      sum = sum.plus(product[k].dividedBy(k + 1)).times(distance(i + s / 2, e));
    }
    return sum;
  }

  /** k/(x_{i+k} − x_i). */
  private Wire rate(int i, int k) {
    return in.constant(k).dividedBy(distance(i, i + k));
  }

  /** x_to − x_from, as a sum of gaps. */
  private Wire distance(int from, int to) {
    if (to <= from) {
      return to == from ? in.constant(0) : distance(to, from).negate();
    }
    return distance(from, to - 1).plus(in.input(0, to - 1));
  }

  private Wire ratio(int above, int below) {
    return in.constant(above).dividedBy(below);
  }
}
