package org.quadbench.kernels.fourier;

import com.google.common.math.IntMath;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.linear.Entrywise;
import org.quadbench.numerics.linear.Solution;
import org.quadbench.numerics.loops.Complexes;
import org.quadbench.numerics.loops.Rows;

/**
 * The cardinal functions of the first N Fourier functions on N nodes, in doubles: O(N²) time and
 * O(N) memory. With P(t) = Π 2 sin π(t − x_j) and D_i = Π_{j≠i} 2 sin π(x_i − x_j) they are
 *
 * <pre>
 * ℓ_i(t) = P(t)/(2 D_i) · 1/sin π(t − x_i)                for odd N,
 * ℓ_i(t) = P(t)/(2 D_i) · (cot π(t − x_i) + cot π Σx)     for even N.</pre>
 *
 * Let p_m be P's coefficient at the frequency m, or m + ½ for odd N, and h = exp(iπx_i). Dividing
 * by the sine is Horner's rule, R_m = p_m + h² R_{m+1}, and ℓ_i's coefficient at the frequency m is
 *
 * <pre>
 * i h R_m/D_i                                  for odd N,
 * i (R_m − p_m (1 + i cot π Σx)/2)/D_i         for even N.</pre>
 */
final class Cardinals {
  /** exp(iπt) at so many equally spaced t in [0, 1). */
  private static final Memo<Integer, Complexes> GRIDS = Memo.soft(Cardinals::grid);

  private static final ThreadLocal<Made> LAST = new ThreadLocal<>();

  /** Who asks. The weights and the companion draw both need the functions of one node set. */
  enum Use {
    WEIGHTS,
    COMPANION
  }

  private record Made(Cardinals cardinals, Use use) {}

  private final Reals nodes;
  private final int n;
  private final Complexes h;

  /** h^−2, which runs Horner's rule backwards. */
  private final Complexes back;

  private final double[] d;
  private final Complexes p;

  /** What the coefficient at the frequency m has beside R_m. */
  private final Complexes extra;

  /** R_0. */
  private final Complexes last;

  /** √(N ∫ ℓ_i²), which is 1 on equally spaced nodes and never much less. */
  private final double[] norms;

  private final double sizeOfP;

  /** The relative error of each ℓ_i. */
  private final Once<double[]> rounding = new Once<>(this::rounding);

  private Cardinals(Reals nodes) {
    this.nodes = nodes;
    n = nodes.size();
    h = FourierBasis.halfTurns(nodes);
    int[] order = goldenOrder(n);
    d = h.sinesAt(h, order);
    p = coefficients(order);
    extra = new Complexes(n / 2 + 1);
    if (n % 2 == 0) {
      double cotangent = cotangentOfSum();
      for (int m = 0; m <= n / 2; m++) {
        extra.re[m] = (cotangent * p.im[m] - p.re[m]) / 2;
        extra.im[m] = (-cotangent * p.re[m] - p.im[m]) / 2;
      }
    }
    sizeOfP = norm(p) + norm(extra);
    back = h.squares();
    norms = new double[n];
    last = p.at(back, extra, norms);
    Rows.scale(back.im, -1, 0, n);
    double count = n;
    for (int i = 0; i < n; i++) {
      // Every frequency but 0 counts twice.
      double re = last.re[i] + extra.re[0];
      double im = last.im[i] + extra.im[0];
      norms[i] = Math.sqrt(count * (2 * norms[i] - (re * re + im * im))) / Math.abs(d[i]);
    }
  }

  /**
   * Those of these nodes, which are doubles. The weights and the companion draw take over each
   * other's, but never their own, so that weights which are timed do all their work.
   */
  static Cardinals of(Reals nodes, Use use) {
    Made made = LAST.get();
    boolean known = made != null && made.use() != use && made.cardinals().nodes.equals(nodes);
    Cardinals cardinals = known ? made.cardinals() : new Cardinals(nodes);
    LAST.set(new Made(cardinals, use));
    return cardinals;
  }

  /** (1/N) Σ ∫ ℓ_i². */
  double meanSquare() {
    return Rows.dot(norms, norms, 0, n) / n / n;
  }

  /**
   * The w with Φ_N w = c, which are w_i = ∫ g ℓ_i for g = Σ c_m φ_m.
   *
   * @throws Imprecise if doubles cannot tell Φ_N from a singular matrix
   */
  Solution solve(Reals c) {
    double[] relative = rounding.get();
    double[] g = Arrays.copyOf(Storage.high(c), n + 1);
    Complexes sums = sums(g);
    if (n % 2 == 1) {
      sums.hornerStep(h, 0, 0);
    }
    double size = 0;
    for (double term : g) {
      size += Math.abs(term);
    }
    double[] w = new double[n];
    double[] errors = new double[n];
    double perNode = size / n;
    // Each p_m is off by up to N·ε times the size of P, which may be large far from x_i.
    double inP = 10 * n * Precision.DOUBLE.epsilon() * size * sizeOfP;
    for (int i = 0; i < n; i++) {
      w[i] = -sums.im[i] / d[i];
      errors[i] = relative[i] * (Math.abs(w[i]) + perNode * norms[i]) + inP / Math.abs(d[i]);
    }
    Reals values = Precision.DOUBLE.of(w);
    return new Solution(values, Entrywise.within(values, errors));
  }

  /** Each sine is off by about ε, and by Bernstein's inequality a small one makes ℓ_i large. */
  private double[] rounding() {
    double[] relative = new double[n];
    double epsilon = Precision.DOUBLE.epsilon();
    double count = n;
    for (int i = 0; i < n; i++) {
      relative[i] = epsilon * (32 + count * (3 + 3 * norms[i]));
      if (!(relative[i] < 1e-3 && norms[i] > 0.1)) {
        throw new Imprecise("the cardinal functions are lost in rounding");
      }
    }
    return relative;
  }

  /** Σ ĝ_m (R_m + extra_m), with ĝ_0 = g_1, and ĝ_m √2 times that of the cosine + i·the sine. */
  private Complexes sums(double[] g) {
    int top = n - 1;
    while (top > 0 && g[top] == 0) {
      top--;
    }
    Complexes sums = new Complexes(n);
    // These are R_m − p_m.
    Complexes rest = new Complexes(n);
    last.addTo(rest.re, 1, 0, -p.re[0]);
    last.addTo(rest.im, 0, 1, -p.im[0]);
    for (int m = 0; m <= FourierBasis.frequency(top); m++) {
      if (m > 0) {
        rest.hornerStep(back, -p.re[m], -p.im[m]);
      }
      double gRe = m == 0 ? g[0] : Math.sqrt(2) * g[2 * m - 1];
      double gIm = m == 0 ? 0 : Math.sqrt(2) * g[2 * m];
      if (gRe != 0 || gIm != 0) {
        double cRe = p.re[m] + extra.re[m];
        double cIm = p.im[m] + extra.im[m];
        rest.addTo(sums.re, gRe, -gIm, gRe * cRe - gIm * cIm);
        rest.addTo(sums.im, gIm, gRe, gRe * cIm + gIm * cRe);
      }
    }
    return sums;
  }

  /** The p_m, as means over N + 1 equally spaced t, which are exact for them. */
  private Complexes coefficients(int[] order) {
    Complexes grid = GRIDS.at(n + 1);
    double[] values = h.sinesAt(grid, order);
    double count = n + 1;
    for (int k = 0; k < values.length; k++) {
      values[k] /= count;
    }
    Complexes steps = new Complexes(n / 2 + 1);
    for (int m = 0; m <= n / 2; m++) {
      steps.re[m] = grid.re[2 * m + n % 2];
      steps.im[m] = -grid.im[2 * m + n % 2];
    }
    return new Complexes(values, new double[n + 1]).at(steps);
  }

  /** Sorted nodes are taken in golden steps round the circle, which keeps the products in range. */
  private static int[] goldenOrder(int n) {
    int step = (int) (0.618 * n) + 1;
    while (IntMath.gcd(step, n) > 1) {
      step++;
    }
    int[] order = new int[n];
    for (int count = 0, j = 0; count < n; count++, j += j + step < n ? step : step - n) {
      order[count] = j;
    }
    return order;
  }

  private static double norm(Complexes z) {
    return Rows.norm(z.re) + Rows.norm(z.im);
  }

  private double cotangentOfSum() {
    double cos = 1;
    double sin = 0;
    for (int i = 0; i < n; i++) {
      double turned = cos * h.re[i] - sin * h.im[i];
      sin = sin * h.re[i] + cos * h.im[i];
      cos = turned;
    }
    return cos / sin;
  }

  private static Complexes grid(int size) {
    double[] t = IntStream.range(0, size).mapToDouble(k -> (double) k / size).toArray();
    return FourierBasis.halfTurns(Precision.DOUBLE.of(t));
  }
}
