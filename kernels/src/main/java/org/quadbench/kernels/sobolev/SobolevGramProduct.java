package org.quadbench.kernels.sobolev;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.kernels.axis.Cached;
import org.quadbench.kernels.axis.GuardBits;
import org.quadbench.kernels.axis.Order;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;

/**
 * The product with the periodic Sobolev Gram matrix in O(N·s) operations after a sort.
 *
 * <p>For x ≥ y the kernel is a polynomial P(x−y) whose one odd term is p·(x−y)^(2s−1), so for x < y
 * it is P(x−y) − 2p·(x−y)^(2s−1). The sum of P over the nodes needs only the moments of the
 * weights, and the correction needs their running moments over the nodes above x. Each half of the
 * period has moments about its own centre, as those about ½ would lose eight bits.
 */
final class SobolevGramProduct implements FastGram {
  /** Up to this size the matrix is faster, in doubles and double-doubles. */
  private static final int DENSE_UP_TO = 256;

  private final int degree;
  private final Cached<Expansion> expansions;

  /**
   * The coefficients of y^k, with x and y measured from their centres: polynomials in x for y in
   * the same half and in the other, and the multiple of x^(2s−1−k) in the correction.
   */
  private record Expansion(List<Reals> same, List<Reals> other, List<Real> correction) {}

  /** One half's nodes, descending, with their weights' moments and the correction at each. */
  private record Half(Reals x, List<Real> moments, Reals correction) {}

  SobolevGramProduct(Sobolev axis) {
    degree = 2 * axis.order();
    expansions = new Cached<>(precision -> expansion(axis, precision));
  }

  @Override
  public Optional<Gram> on(Nodes nodes, Precision precision) {
    if (nodes.size() <= DENSE_UP_TO && !precision.arbitrary()) {
      return Optional.empty();
    }
    Points points = nodes.at(precision);
    return Optional.of(
        w -> {
          Reals product = times(points, w);
          double absolute = w.abs().sum().at(0);
          // No value of the kernel exceeds 1 + 2ζ(2).
          double terms = 4.3 * absolute * absolute;
          return new Gram.Form(
              product, w.dot(product), precision.epsilon() * (16 + w.size() / 8.0) * terms);
        });
  }

  @Override
  public Optional<Work> product(Sampler sampler, int n) {
    return Optional.of(new Work(1024.0 * n, 2000.0 * n));
  }

  /** K w. */
  Reals times(Points points, Reals w) {
    int n = w.size();
    Precision precision = GuardBits.against(4, w.precision());
    Expansion expansion = expansions.at(precision);
    double[] nodes = points.axis(0).toDoubles();
    int[] descending = Order.increasing(nodes);
    Ints.reverse(descending);
    int[] back = new int[n];
    for (int i = 0; i < n; i++) {
      back[descending[i]] = i;
    }
    Reals x = points.axis(0).to(precision).select(descending);
    Reals weights = w.to(precision).select(descending);
    int cut = (int) Arrays.stream(nodes).filter(node -> node >= 0.5).count();
    Half upper = half(x.slice(0, cut).plus(-0.75), weights.slice(0, cut), expansion);
    Half lower = half(x.slice(cut, n).plus(-0.25), weights.slice(cut, n), expansion);
    return Reals.concat(List.of(product(upper, lower, expansion), product(lower, upper, expansion)))
        .select(back)
        .to(w.precision());
  }

  private Half half(Reals x, Reals w, Expansion expansion) {
    int n = x.size();
    List<Real> moments = new ArrayList<>();
    Reals correction = x.precision().fill(n, 0);
    Reals terms = w;
    for (int k = 0; k <= degree; k++) {
      Reals running = runningSums(terms);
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

  /** Sums by pairs, so that the error grows with the logarithm of the length. */
  private static Reals runningSums(Reals terms) {
    int n = terms.size();
    if (n <= 1) {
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
