package org.quadbench.kernels.fourier;

import com.google.common.math.IntMath;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.theory.Companion;

/**
 * The companion of the {@link FourierBasis}'s DPP in O(N²): one node is replaced by a uniform draw,
 * so q(x) = (1/N) Σ ∫ ℓ_i². With P(t) = Π 2 sin π(t − x_j) and D_i = Π_{j≠i} 2 sin π(x_i − x_j),
 * the cardinal functions are
 *
 * <pre>
 * ℓ_i(t) = P(t)/(2 D_i) · 1/sin π(t − x_i)                for odd N,
 * ℓ_i(t) = P(t)/(2 D_i) · (cot π(t − x_i) + cot π Σx)     for even N,</pre>
 *
 * and the mean over N + 1 equally spaced t is exact for their squares.
 */
public record FourierCompanion() implements Companion {
  /**
   * Added to a sine, it changes only an exact 0, which then cancels between P and the cotangent.
   */
  private static final double NOT_ZERO = 1e-100;

  /** cos πx and sin πx of some points. */
  private static final class Angles {
    final double[] cos;
    final double[] sin;

    Angles(double[] x) {
      Reals.CosSin both = Precision.DOUBLE.of(x).cosSinPi();
      cos = both.cos().toDoubles();
      sin = both.sin().toDoubles();
    }
  }

  @Override
  public Draw draw(Nodes x, Rng rng) {
    int n = x.size();
    double[] original = x.at(Precision.DOUBLE).axis(0).toDoubles();
    double[] changed = original.clone();
    changed[rng.nextInt(n)] = rng.uniform();
    Angles grid = new Angles(IntStream.rangeClosed(0, n).mapToDouble(k -> k / (n + 1.0)).toArray());
    return new Draw(Nodes.ofAxes(changed), density(original, grid), density(changed, grid));
  }

  private static double density(double[] nodes, Angles t) {
    int n = nodes.length;
    Angles x = new Angles(nodes);
    double[] p = products(t, x, false);
    double[] d = products(x, x, true);
    // Both cases are (cot + shift)² + floor, since 1/sin² = cot² + 1.
    double shift = n % 2 == 1 ? 0 : cotangentOfSum(x);
    double floor = n % 2;
    double[] squares = new double[n];
    for (int k = 0; k <= n; k++) {
      addSquares(squares, p[k] * p[k], t.cos[k], t.sin[k], x, shift, floor);
    }
    double sum = 0;
    for (int i = 0; i < n; i++) {
      sum += squares[i] / (4 * d[i] * d[i]);
    }
    return sum / n / (n + 1);
  }

  private static void addSquares(
      double[] squares,
      double weight,
      double cos,
      double sin,
      Angles x,
      double shift,
      double floor) {
    double[] c = x.cos;
    double[] s = x.sin;
    for (int i = 0; i < squares.length; i++) {
      double cot = (cos * c[i] + sin * s[i]) / (sin * c[i] - cos * s[i] + NOT_ZERO) + shift;
      squares[i] += weight * (cot * cot + floor);
    }
  }

  /** Π_j 2 sin π(t − x_j) at each t; if they are the same points, without the factor that is 0. */
  private static double[] products(Angles t, Angles x, boolean same) {
    int n = x.cos.length;
    double[] products = new double[t.cos.length];
    Arrays.fill(products, 1);
    // Sorted nodes are taken in golden steps round the circle, which keeps partial products in
    // range.
    int step = (int) (0.618 * n) + 1;
    while (IntMath.gcd(step, n) > 1) {
      step++;
    }
    for (int count = 0, j = 0; count < n; count++, j = (j + step) % n) {
      double own = products[j];
      multiply(products, t.cos, t.sin, x.cos[j], x.sin[j]);
      products[j] = same ? own : products[j];
    }
    return products;
  }

  private static void multiply(double[] products, double[] c, double[] s, double cos, double sin) {
    for (int k = 0; k < products.length; k++) {
      products[k] *= 2 * (s[k] * cos - c[k] * sin + NOT_ZERO);
    }
  }

  private static double cotangentOfSum(Angles x) {
    double cos = 1;
    double sin = 0;
    for (int i = 0; i < x.cos.length; i++) {
      double turned = cos * x.cos[i] - sin * x.sin[i];
      sin = sin * x.cos[i] + cos * x.sin[i];
      cos = turned;
    }
    return cos / sin;
  }
}
