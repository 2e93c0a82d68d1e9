package org.quadbench.kernels.fourier;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.math.IntMath;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Entrywise;
import org.quadbench.numerics.linear.Solution;

/**
 * The cardinal functions of the first N Fourier functions on N nodes, in doubles: O(N²) time and
 * O(N) memory. With P(t) = Π 2 sin π(t − x_j) and D_i = Π_{j≠i} 2 sin π(x_i − x_j) they are
 *
 * <pre>
 * ℓ_i(t) = P(t)/(2 D_i) · 1/sin π(t − x_i)                for odd N,
 * ℓ_i(t) = P(t)/(2 D_i) · (cot π(t − x_i) + cot π Σx)     for even N.</pre>
 *
 * The mean over N + 1 equally spaced t is exact for the product of any two functions of their span.
 */
final class Cardinals {
  /** Added to a sine, it changes only an exact 0, which then cancels between P and the divisor. */
  private static final double NOT_ZERO = 1e-100;

  private static final LoadingCache<Integer, Angles> GRIDS =
      CacheBuilder.newBuilder()
          .softValues()
          .build(
              CacheLoader.from(
                  size ->
                      new Angles(
                          Precision.DOUBLE.of(
                              IntStream.range(0, size)
                                  .mapToDouble(k -> (double) k / size)
                                  .toArray()))));

  private static final ThreadLocal<Made> LAST = new ThreadLocal<>();

  /** The two that ask for those of one node set in turn. */
  enum Use {
    WEIGHTS,
    COMPANION
  }

  private record Made(Cardinals cardinals, Use use) {}

  /** cos πx and sin πx of some points. */
  private static final class Angles {
    final double[] cos;
    final double[] sin;

    Angles(Reals x) {
      Reals.CosSin both = x.cosSinPi();
      cos = both.cos().toDoubles();
      sin = both.sin().toDoubles();
    }
  }

  private final Reals nodes;
  private final int n;
  private final Angles x;
  private final Angles t;
  private final double[] p;

  /** 1/(2 D_i (N + 1)). */
  private final double[] factors;

  /** cot π Σx for even N, and else 0. */
  private final double shift;

  /** ∫ ℓ_i². */
  private final double[] squares;

  private Cardinals(Reals nodes) {
    this.nodes = nodes;
    n = nodes.size();
    x = new Angles(nodes);
    t = GRIDS.getUnchecked(n + 1);
    p = products(t);
    factors = products(x);
    for (int i = 0; i < n; i++) {
      factors[i] = 1 / (2.0 * (n + 1) * factors[i]);
    }
    shift = n % 2 == 1 ? 0 : cotangentOfSum();
    squares = new double[n];
    for (int k = 0; k <= n; k++) {
      if (n % 2 == 1) {
        addSquaredCosecants(squares, p[k], t.cos[k], t.sin[k], x.cos, x.sin);
      } else {
        double cos = t.cos[k];
        double sin = t.sin[k];
        addSquaredRatios(
            squares,
            p[k] * (cos + shift * sin),
            p[k] * (sin - shift * cos),
            cos,
            sin,
            x.cos,
            x.sin);
      }
    }
    for (int i = 0; i < n; i++) {
      squares[i] *= factors[i] * factors[i] * (n + 1);
    }
  }

  /**
   * Those of these nodes, which are doubles. The weights and the companion draw take over each
   * other's, but never their own, so that weights which are timed do all their work.
   */
  static Cardinals of(Reals nodes, Use use) {
    Made last = LAST.get();
    boolean known = last != null && last.use() != use && last.cardinals().nodes.equals(nodes);
    Cardinals cardinals = known ? last.cardinals() : new Cardinals(nodes);
    LAST.set(new Made(cardinals, use));
    return cardinals;
  }

  /** (1/N) Σ ∫ ℓ_i². */
  double meanSquare() {
    double sum = 0;
    for (double square : squares) {
      sum += square;
    }
    return sum / n;
  }

  /**
   * The w with Φ_N w = c, which are w_i = ∫ g ℓ_i for g = Σ c_m φ_m.
   *
   * @throws Imprecise if doubles cannot tell Φ_N from a singular matrix
   */
  Solution solve(Reals c) {
    double[] g = onGrid(c);
    double[] w = new double[n];
    for (int k = 0; k <= n; k++) {
      double mass = g[k] * p[k];
      double cos = t.cos[k];
      double sin = t.sin[k];
      if (mass != 0 && n % 2 == 1) {
        addCosecants(w, mass, cos, sin, x.cos, x.sin);
      } else if (mass != 0) {
        addRatios(
            w, mass * (cos + shift * sin), mass * (sin - shift * cos), cos, sin, x.cos, x.sin);
      }
    }
    double size = c.abs().sum().at(0);
    double[] errors = new double[n];
    for (int i = 0; i < n; i++) {
      // Each sine is off by about ε, and by Bernstein's inequality none in D_i is below
      // N^−1.5/‖ℓ_i‖.
      double norm = Math.sqrt(squares[i] * n);
      double relative = Precision.DOUBLE.epsilon() * (32 + n * (3 + 3 * norm));
      if (!(relative < 1e-3 && norm > 0.1)) {
        throw new Imprecise("the cardinal functions are lost in rounding");
      }
      w[i] *= factors[i];
      errors[i] = relative * (Math.abs(w[i]) + size * norm / n);
    }
    Reals values = Precision.DOUBLE.of(w);
    return new Solution(values, Entrywise.within(values, errors));
  }

  /** Σ c_m φ_m on the grid, whose own angles hold all multiples. */
  private double[] onGrid(Reals c) {
    double[] g = new double[n + 1];
    Arrays.fill(g, c.at(0));
    for (int m = 1; m < n; m++) {
      double[] wave = m % 2 == 1 ? t.cos : t.sin;
      double amplitude = Math.sqrt(2) * c.at(m);
      int step = 2 * FourierBasis.frequency(m);
      for (int k = 0, at = 0; amplitude != 0 && k <= n; k++, at += step) {
        if (at > n) {
          at -= n + 1;
          amplitude = -amplitude;
        }
        g[k] += amplitude * wave[at];
      }
    }
    return g;
  }

  /** Π_j 2 sin π(t − x_j) at each t; at the nodes themselves, without the factor that is 0. */
  private double[] products(Angles at) {
    double[] products = new double[at.cos.length];
    Arrays.fill(products, 1);
    // Sorted nodes are taken in golden steps round the circle, which keeps the products in range.
    int step = (int) (0.618 * n) + 1;
    while (IntMath.gcd(step, n) > 1) {
      step++;
    }
    for (int count = 0, j = 0; count < n; count++, j = (j + step) % n) {
      double own = products[j];
      multiply(products, at.cos, at.sin, 2 * x.cos[j], 2 * x.sin[j]);
      products[j] = at.equals(x) ? own : products[j];
    }
    return products;
  }

  private double cotangentOfSum() {
    double cos = 1;
    double sin = 0;
    for (int i = 0; i < n; i++) {
      double turned = cos * x.cos[i] - sin * x.sin[i];
      sin = sin * x.cos[i] + cos * x.sin[i];
      cos = turned;
    }
    return cos / sin;
  }

  private static void multiply(double[] products, double[] c, double[] s, double cos, double sin) {
    for (int k = 0; k < products.length; k++) {
      products[k] *= s[k] * cos - c[k] * sin + 2 * NOT_ZERO;
    }
  }

  // For one t with this cosine and sine, these add a/sin π(t − x_i), or (a cos πx_i + b sin πx_i)
  // over that sine, or their squares. Each is a loop that Java vectorises.

  private static void addCosecants(
      double[] z, double a, double cos, double sin, double[] c, double[] s) {
    for (int i = 0; i < z.length; i++) {
      z[i] += a / (sin * c[i] - cos * s[i] + NOT_ZERO);
    }
  }

  private static void addRatios(
      double[] z, double a, double b, double cos, double sin, double[] c, double[] s) {
    for (int i = 0; i < z.length; i++) {
      z[i] += (a * c[i] + b * s[i]) / (sin * c[i] - cos * s[i] + NOT_ZERO);
    }
  }

  private static void addSquaredCosecants(
      double[] z, double a, double cos, double sin, double[] c, double[] s) {
    for (int i = 0; i < z.length; i++) {
      double term = a / (sin * c[i] - cos * s[i] + NOT_ZERO);
      z[i] += term * term;
    }
  }

  private static void addSquaredRatios(
      double[] z, double a, double b, double cos, double sin, double[] c, double[] s) {
    for (int i = 0; i < z.length; i++) {
      double term = (a * c[i] + b * s[i]) / (sin * c[i] - cos * s[i] + NOT_ZERO);
      z[i] += term * term;
    }
  }
}
