package org.quadbench.kernels;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.GramProduct;

/**
 * The product with the periodic Sobolev Gram matrix in O(N·s) operations after a sort.
 *
 * <p>For x ≥ y the kernel is a polynomial P(x−y) whose one odd term is p·(x−y)^(2s−1), so for x < y
 * it is P(x−y) − 2p·(x−y)^(2s−1). The sum of P over all nodes needs only the moments of the
 * weights, and the correction needs their running moments over the nodes above x.
 */
final class SobolevGramProduct implements GramProduct {
  private final int degree;
  private final Cached<Expansion> expansions;

  /**
   * The coefficients of y^k: in P(x−y) a polynomial in x, in the correction a multiple of one
   * power.
   */
  private record Expansion(List<Reals> whole, List<Real> correction) {}

  SobolevGramProduct(Sobolev axis) {
    degree = 2 * axis.order();
    expansions = new Cached<>(precision -> expand(polynomial(axis, precision), precision));
  }

  @Override
  public Reals times(Points points, Reals w) {
    int n = w.size();
    Precision precision = Guard.against(w.precision().arbitrary() ? 16 : 4, w.precision());
    Expansion expansion = expansions.at(precision);
    double[] nodes = points.axis(0).toDoubles();
    int[] descending =
        IntStream.range(0, n)
            .boxed()
            .sorted((i, j) -> Double.compare(nodes[j], nodes[i]))
            .mapToInt(i -> i)
            .toArray();
    Reals x = points.axis(0).to(precision).select(descending).plus(-0.5);
    Reals terms = w.to(precision).select(descending);
    Reals whole = precision.fill(degree + 1, 0);
    Reals correction = precision.fill(n, 0);
    for (int k = 0; k < degree; k++) {
      Reals moments = runningSums(terms);
      whole = whole.plus(expansion.whole().get(k).times(moments.get(n - 1)));
      correction = correction.times(x).plus(moments.times(expansion.correction().get(k)));
      terms = terms.times(x);
    }
    whole = whole.plus(expansion.whole().get(degree).times(runningSums(terms).get(n - 1)));
    Real[] coefficients =
        IntStream.rangeClosed(0, degree).mapToObj(whole::get).toArray(Real[]::new);
    int[] back = new int[n];
    for (int i = 0; i < n; i++) {
      back[descending[i]] = i;
    }
    return x.polynomial(coefficients).plus(correction).select(back).to(w.precision());
  }

  /** Sums by pairs, so that the error grows with the logarithm of the length. */
  private static Reals runningSums(Reals terms) {
    int n = terms.size();
    if (n == 1) {
      return terms;
    }
    Reals padded = n % 2 == 0 ? terms : Reals.concat(List.of(terms, terms.precision().fill(1, 0)));
    int pairs = padded.size() / 2;
    Reals second = padded.select(positions(pairs, i -> 2 * i + 1));
    Reals sums = runningSums(padded.select(positions(pairs, i -> 2 * i)).plus(second));
    return Reals.concat(List.of(sums.minus(second), sums))
        .select(positions(n, i -> i / 2 + i % 2 * pairs));
  }

  private static int[] positions(int count, IntUnaryOperator position) {
    int[] positions = new int[count];
    Arrays.setAll(positions, position);
    return positions;
  }

  /** The Taylor coefficients of 1 + 2·weight·Σ j^−2s cos 2πjt at t = 0, from the right. */
  private static Real[] polynomial(Sobolev axis, Precision precision) {
    int degree = 2 * axis.order();
    Real[] p = new Real[degree + 1];
    Arrays.fill(p, precision.real(0));
    Real term = precision.real(2 * axis.weight());
    for (int k = 0; k < degree; k += 2) {
      p[k] = term.times(Zeta.tail(degree - k, 1, precision));
      term = term.times(precision.pi().pow(2)).times(-4).dividedBy((k + 1.0) * (k + 2));
    }
    p[degree] = term.times(-0.5);
    p[degree - 1] = p[degree].times(-axis.order());
    p[0] = p[0].plus(1);
    return p;
  }

  private static Expansion expand(Real[] p, Precision precision) {
    int degree = p.length - 1;
    List<Reals> whole = new ArrayList<>();
    List<Real> correction = new ArrayList<>();
    for (int k = 0; k <= degree; k++) {
      double sign = k % 2 == 0 ? 1 : -1;
      Real[] inX = new Real[degree + 1];
      Arrays.fill(inX, precision.real(0));
      for (int m = k; m <= degree; m++) {
        inX[m - k] = p[m].times(sign * LongMath.binomial(m, k));
      }
      whole.add(precision.of(inX));
      if (k < degree) {
        correction.add(inX[degree - 1 - k].times(-2));
      }
    }
    return new Expansion(whole, correction);
  }
}
