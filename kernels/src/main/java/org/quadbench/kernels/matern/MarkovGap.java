package org.quadbench.kernels.matern;

import com.google.common.math.IntMath;
import java.util.List;
import org.quadbench.numerics.circuit.Wire;
import org.quadbench.numerics.circuit.Wiring;

/**
 * What happens to the Matérn process over one gap, as formulas in the arrays of {@link
 * GapIntegrals}.
 *
 * <p>In the time t = λx, (D + 1)^m f is white noise, with m = ν + ½, and the state z_k = (D + 1)^k
 * f for k &lt; m is Markov. With g_p(t) = e^−t t^p/p! and c_p = ∫ g_p over a gap of length r, the
 * next state and the gap's integral I = ∫ f are
 *
 * <pre>z′_k = Σ_{j≥k} g_{j−k}(r) z_j + η_k,    I = Σ c_j z_j + η_m.</pre>
 *
 * The noise that entered t before the end reaches η_k through g_{m−1−k}(t), and η_m through
 * c_{m−1}(t).
 *
 * <p>Each kind of gap gives a matrix on (η_0, …, η_{m−1}, I, z, z′). It starts with minus the
 * covariance of those η, and beside it their covariance with η_m and their forms in the states.
 * Once they are eliminated, it holds the precision that the gap adds to the states; in the row of I
 * the coefficients of E[I | z, z′]; and on the diagonal there minus Var[I | z, z′].
 */
record MarkovGap(Wiring in, int m) {
  /** The index of z_k in the matrix; that of z′_k is m more. */
  static int state(int m, int k) {
    return m + 1 + k;
  }

  /** A gap between two nodes. */
  WireMatrix between() {
    WireMatrix matrix = last();
    for (int k = 0; k < m; k++) {
      for (int j = k; j < m; j++) {
        matrix.add(k, j, product(m - 1 - k, m - 1 - j, in.input(3, 0)).negate());
        matrix.add(k, state(m, j), g(j - k).negate());
      }
      matrix.add(k, m, withIntegral(m - 1 - k, in.input(2, 0), in.input(3, 0)));
      matrix.add(k, state(m, m + k), in.constant(1));
    }
    return matrix.eliminate(m);
  }

  /**
   * The gap before the first node, which gives that node the stationary law. Run backwards, the
   * process has the state (1 − D)^j f = Σ C(j,k) 2^(j−k) (−1)^k z_k.
   */
  WireMatrix first() {
    WireMatrix matrix = new WireMatrix(in, 3 * m + 1);
    for (int k = 0; k < m; k++) {
      for (int j = k; j < m; j++) {
        matrix.add(k, j, in.constant(-stationary(m - 1 - k, m - 1 - j)));
        int factor = IntMath.binomial(j, k) * (k % 2 == 0 ? 1 : -1) * (1 << (j - k));
        matrix.add(m, state(m, m + k), c(j, in.input(2, 0)).times(factor));
      }
      matrix.add(k, state(m, m + k), in.constant(1));
    }
    matrix.add(m, m, in.input(4, 0).negate());
    return matrix.eliminate(m);
  }

  /** The gap after the last node, where no next state tells anything of the noise. */
  WireMatrix last() {
    WireMatrix matrix = new WireMatrix(in, 3 * m + 1);
    for (int k = 0; k < m; k++) {
      matrix.add(m, state(m, k), c(k, in.input(2, 0)));
    }
    matrix.add(m, m, in.input(4, 0).negate());
    return matrix;
  }

  /** The three integrals, where the last three arrays are their series without the first power. */
  List<Wire> fromSeries() {
    Wire power = in.input(1, 0);
    for (int k = 1; k < m; k++) {
      power = power.times(r());
    }
    Wire square = power.times(power).times(r());
    return List.of(
        in.input(2, 0).times(power).times(r()),
        in.input(3, 0).times(square),
        in.input(4, 0).times(square).times(r()).times(r()));
  }

  /** The three integrals from r and e^−r. */
  List<Wire> closedForms() {
    Wire c = in.constant(1).minus(c(-1, in.constant(0)));
    Wire rest = in.constant(1);
    for (int n = 0; n < 2 * m - 1; n++) {
      rest = rest.minus(g(n).times(in.input(1, 0)).times(1 << n));
    }
    Wire top = rest.times(stationary(m - 1, m - 1));
    Wire square = r();
    for (int p = 0; p < m; p++) {
      square = square.minus(c(p, c)).minus(withIntegral(p, c, top));
    }
    return List.of(c, top, square);
  }

  /** ∫ g_p g_q over all t > 0. */
  static double stationary(int p, int q) {
    return Math.scalb((double) IntMath.binomial(p + q, p), -(p + q + 1));
  }

  private Wire r() {
    return in.input(0, 0);
  }

  private Wire g(int p) {
    return p == 0 ? in.input(1, 0) : g(p - 1).times(r()).dividedBy(p);
  }

  /** c_p = c_{p+1} + g_{p+1}, from the given c_{m−1}. */
  private Wire c(int p, Wire last) {
    return p == m - 1 ? last : c(p + 1, last).plus(g(p + 1));
  }

  /**
   * ∫ g_p g_q = C(p+q, p)·J_{p+q}, from the given ∫ g_{m−1}². By parts J_{n−1} = 2J_n + e^−r g_n.
   */
  private Wire product(int p, int q, Wire top) {
    Wire j = top.dividedBy(IntMath.binomial(2 * m - 2, m - 1));
    for (int n = 2 * m - 2; n > p + q; n--) {
      j = j.times(2).plus(g(n).times(in.input(1, 0)));
    }
    return j.times(IntMath.binomial(p + q, p));
  }

  /** ∫ g_p c_{m−1}, by parts, since g_p = g_{p+1} + g′_{p+1}. */
  private Wire withIntegral(int p, Wire c, Wire top) {
    return p == m - 1
        ? c.times(c).times(0.5)
        : withIntegral(p + 1, c, top).plus(g(p + 1).times(c)).minus(product(p + 1, m - 1, top));
  }
}
