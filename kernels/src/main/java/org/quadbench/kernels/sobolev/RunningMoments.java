package org.quadbench.kernels.sobolev;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.kernels.line.Scan;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/**
 * The product with the periodic Sobolev Gram matrix in O(N·s) operations after a sort.
 *
 * <p>For x ≥ y the kernel is a polynomial P(x−y) whose one odd term is p·(x−y)^(2s−1), so for x < y
 * it is P(x−y) − 2p·(x−y)^(2s−1). The sum of P over the nodes needs only the moments of the
 * weights, and the correction needs their running moments over the nodes above x. Each half of the
 * period has moments about its own centre, as those about ½ would lose eight bits.
 */
final class RunningMoments {
  private final int degree;
  private final Cached<Expansion> expansions;

  /**
   * The coefficients of y^k, with x and y measured from their centres: polynomials in x for y in
   * the same half and in the other, and the multiple of x^(2s−1−k) in the correction.
   */
  private record Expansion(List<Reals> same, List<Reals> other, List<Real> correction) {}

  /** One half's nodes, descending, with their weights' moments and the correction at each. */
  private record Half(Reals x, List<Real> moments, Reals correction) {}

  RunningMoments(Sobolev axis) {
    degree = 2 * axis.order();
    expansions = new Cached<>(precision -> expansion(axis, precision));
  }

  /** K w, for increasing nodes. */
  Reals times(Reals nodes, Reals w) {
    int n = w.size();
    Precision precision = w.precision().guardedAgainst(4);
    Expansion expansion = expansions.at(precision);

    Reals x = nodes.reversed().to(precision);
    Reals weights = w.reversed().to(precision);
    int cut = (int) Arrays.stream(nodes.toDoubles()).filter(node -> node >= 0.5).count();
    Half upper = half(x.slice(0, cut).plus(-0.75), weights.slice(0, cut), expansion);
    Half lower = half(x.slice(cut, n).plus(-0.25), weights.slice(cut, n), expansion);
    return Reals.concat(List.of(product(upper, lower, expansion), product(lower, upper, expansion)))
        .reversed()
        .to(w.precision());
  }

  private Half half(Reals x, Reals w, Expansion expansion) {
    int n = x.size();
    List<Real> moments = new ArrayList<>();
    Reals correction = x.precision().fill(n, 0);
    Reals terms = w;
    for (int k = 0; k <= degree; k++) {
      Reals running = Scan.of(List.of(terms), (a, b) -> List.of(a.get(0).plus(b.get(0)))).get(0);
      moments.add(n == 0 ? x.precision().real(0) : running.get(n - 1));
      if (k < degree) {
        correction = correction.times(x).plus(running.times(expansion.correction().get(k)));
        terms = terms.times(x);
      }
    }
    return new Half(x, moments, correction);
  }

  private Reals product(Half own, Half other, Expansion expansion) {
    Reals sum = own.x().precision().fill(degree + 1, 0);
    for (int k = 0; k <= degree; k++) {
      sum =
          sum.plus(expansion.same().get(k).times(own.moments().get(k)))
              .plus(expansion.other().get(k).times(other.moments().get(k)));
    }
    Real[] coefficients = IntStream.rangeClosed(0, degree).mapToObj(sum::get).toArray(Real[]::new);
    return own.x().polynomial(coefficients).plus(own.correction());
  }

  /**
   * From the Taylor coefficients of 1 + 2·weight·Σ j^−2s cos 2πjt at 0, from the right, and at ½.
   */
  private static Expansion expansion(Sobolev axis, Precision precision) {
    int degree = 2 * axis.order();
    Real[] atZero = zeros(degree + 1, precision);
    Real[] atHalf = zeros(degree + 1, precision);
    Real factor = precision.real(2 * axis.weight());
    for (int k = 0; k <= degree; k += 2) {
      // ζ(0) = −½, and Σ (−1)^j j^−m = (2^(1−m) − 1) ζ(m).
      Real term =
          factor.times(k < degree ? Zeta.tail(degree - k, 1, precision) : precision.real(-0.5));
      atZero[k] = term.plus(k == 0 ? 1 : 0);
      atHalf[k] = term.scalb(1 + k - degree).minus(term).plus(k == 0 ? 1 : 0);
      factor = factor.times(precision.pi().pow(2)).times(-4).dividedBy((k + 1.0) * (k + 2));
    }
    atZero[degree - 1] = atZero[degree].times(-axis.order());
    return new Expansion(
        inDifference(atZero, precision),
        inDifference(atHalf, precision),
        IntStream.range(0, degree)
            .mapToObj(k -> atZero[degree - 1].times(-2 * signedBinomial(degree - 1, k)))
            .toList());
  }

  /** The coefficients of y^k in p(x−y), as polynomials in x. */
  private static List<Reals> inDifference(Real[] p, Precision precision) {
    List<Reals> polynomials = new ArrayList<>();
    for (int k = 0; k < p.length; k++) {
      Real[] inX = zeros(p.length, precision);
      for (int m = k; m < p.length; m++) {
        inX[m - k] = p[m].times(signedBinomial(m, k));
      }
      polynomials.add(precision.of(inX));
    }
    return polynomials;
  }

  private static double signedBinomial(int m, int k) {
    return (k % 2 == 0 ? 1.0 : -1.0) * LongMath.binomial(m, k);
  }

  private static Real[] zeros(int count, Precision precision) {
    return Collections.nCopies(count, precision.real(0)).toArray(Real[]::new);
  }
}
