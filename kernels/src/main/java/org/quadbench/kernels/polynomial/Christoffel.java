package org.quadbench.kernels.polynomial;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.GaussRule;

/**
 * Gauss rules: the zeros of φ_n, with the weights 1/Σ_{k<n} φ_k², which are accurate however small.
 */
public record Christoffel(PolynomialBasis basis) implements GaussRule {
  /** Points that walk together, few enough to stay in the cache. */
  private static final int BLOCK = 256;

  /** Near a singular end of a measure, a weight loses up to this many bits of its node. */
  private static final int LOST_BITS = 96;

  private record Part(Reals nodes, Reals weights) {}

  @Override
  public Nodes onAxis(int axis, int n) {
    double[] start = basis.recurrence().zeros(n);
    Cached<Part> rule = new Cached<>(precision -> rule(start, precision));
    return Nodes.defined(n, 1, precision -> Points.onLine(rule.at(precision).nodes()))
        .withWeights(precision -> rule.at(precision).weights());
  }

  private Part rule(double[] start, Precision wanted) {
    int n = start.length;
    Cap.onKernelValues(n, wanted.equals(Precision.DOUBLE) ? wanted : wanted.next());
    List<Part> parts = new ArrayList<>();
    for (int from = 0; from < n; from += BLOCK) {
      parts.add(polished(start, from, Math.min(n, from + BLOCK), wanted));
    }
    return new Part(
        Reals.concat(parts.stream().map(Part::nodes).toList()),
        Reals.concat(parts.stream().map(Part::weights).toList()));
  }

  /**
   * The weight is too sensitive to be taken at the rounded zero, so it is taken at one with many
   * more bits. For doubles those are the double-doubles that the recurrence runs in anyway.
   */
  private Part polished(double[] start, int from, int to, Precision wanted) {
    int n = start.length;
    Precision working =
        wanted.equals(Precision.DOUBLE) ? wanted : new Precision(wanted.bits() + LOST_BITS);
    double scale = Math.max(Math.abs(start[0]), Math.abs(start[n - 1]));
    scale = scale == 0 ? 1 : scale;
    Reals zeros = working.atLeast(Precision.DOUBLE_DOUBLE).of(Arrays.copyOfRange(start, from, to));
    // A step doubles the bits, less those of the distance between zeros, which is at least 1/n².
    int spacing = 2 * IntMath.log2(n, RoundingMode.CEILING);
    int bits = 56;
    do {
      zeros =
          secant(
              zeros,
              working.real(scale).scalb(-Math.min(bits, zeros.precision().bits() / 2 + 8)),
              n,
              working);
      bits = 2 * bits - spacing;
    } while (bits < working.bits());
    PolynomialCursor walk = basis.walk(zeros, n, working);
    Reals squares = wanted.fill(to - from, 0);

    for (int k = 0; k < n; k++) {
      squares = squares.plus(walk.mantissas().to(wanted).square());
      int[] before = walk.exponents();
      walk.advance();
      if (walk.exponents() != before) {
        squares = squares.scalb(each(before.length, i -> 2 * (before[i] - walk.exponents()[i])));
      }
    }
    Reals weights = wanted.fill(to - from, 1).dividedBy(squares);
    return new Part(
        zeros.to(wanted), weights.scalb(each(to - from, i -> -2 * walk.exponents()[i])));
  }

  /**
   * One secant step from x and x + h. Christoffel and Darboux's φ_n′ = Σφ_k²/(b φ_{n−1}) would not
   * do: near a singular end of the measure, φ_{n−1} has a zero closer than doubles resolve.
   */
  private Reals secant(Reals x, Real h, int n, Precision working) {
    int size = x.size();
    PolynomialCursor both = basis.walk(Reals.concat(List.of(x, x.plus(h))), n, working);
    for (int k = 0; k < n; k++) {
      both.advance();
    }
    Reals values = both.mantissas().to(x.precision());
    Reals here = values.slice(0, size);
    Reals there =
        values
            .slice(size, 2 * size)
            .scalb(each(size, i -> both.exponents()[size + i] - both.exponents()[i]));
    return x.minus(here.dividedBy(there.minus(here)).times(h));
  }

  private static int[] each(int size, IntUnaryOperator value) {
    return IntStream.range(0, size).map(value).toArray();
  }
}
