package org.quadbench.kernels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Rng;

/**
 * Exact draws from p² dω for one Jacobi polynomial, by rejection under a table of cells.
 *
 * <p>Sonin's function f = p² + (1−x²) p′²/m(m+a+b+1) has a slope with the sign of (a+b+1)x + a − b,
 * so on a cell without that point p² is below the larger f at the cell's ends. As ∫ f dω = 2,
 * almost half of the proposals are kept. A cell is measured by the distance t from the nearer of
 * ±1, and proposes from that end's factor of the density, which may be singular.
 */
final class JacobiSquare {
  /**
   * A cell is halved while its bound varies by more than this, in logarithms, and has some mass.
   */
  private static final double SLACK = 0.25;

  private static final double SMALL_MASS = 1e-3;

  private final Jacobi axis;
  private final int degree;
  private final Recurrence recurrence;
  private final Recurrence derivatives;
  private final List<Cell> cells = new ArrayList<>();
  private final double[] cumulative;

  /** The end x = side, where the density is t^near (2−t)^far. */
  private record End(int side, double near, double far) {}

  /**
   * It reaches to t = {@code to}; {@code share} of the mass of t^near below that is in the cell.
   */
  private record Cell(End end, double to, double share, double logBound, double mass) {}

  /** {@code derivatives} is the recurrence for a + 1 and b + 1. */
  JacobiSquare(Jacobi axis, int degree, Recurrence recurrence, Recurrence derivatives) {
    this.axis = axis;
    this.degree = degree;
    this.recurrence = recurrence;
    this.derivatives = derivatives;
    double turning = (axis.b() - axis.a()) / (axis.a() + axis.b() + 1);
    for (End end : List.of(new End(1, axis.a(), axis.b()), new End(-1, axis.b(), axis.a()))) {
      double t = 1 - end.side() * turning;
      if (t > 0 && t < 1) {
        cover(end, 0, logSonin(end, 0), t, logSonin(end, t));
      }
      double from = t > 0 && t < 1 ? t : 0;
      cover(end, from, logSonin(end, from), 1, logSonin(end, 1));
    }
    cumulative = new double[cells.size()];
    Arrays.setAll(cumulative, i -> (i == 0 ? 0 : cumulative[i - 1]) + cells.get(i).mass());
  }

  double draw(Rng rng) {
    while (true) {
      int found =
          Arrays.binarySearch(cumulative, rng.uniform() * cumulative[cumulative.length - 1]);
      Cell cell = cells.get(found < 0 ? -found - 1 : found);
      End end = cell.end();
      double t =
          cell.to()
              * FastMath.exp(FastMath.log(1 - cell.share() * rng.uniform()) / (end.near() + 1));
      double x = end.side() * (1 - t);
      double logDensity = recurrence.logSquare(degree, x) + end.far() * FastMath.log(2 - t);
      if (FastMath.log(rng.uniform()) + cell.logBound() < logDensity) {
        return x;
      }
    }
  }

  private void cover(End end, double from, double soninFrom, double to, double soninTo) {
    double farFrom = end.far() * FastMath.log(2 - from);
    double farTo = end.far() * FastMath.log(2 - to);
    double logBound = Math.max(soninFrom, soninTo) + Math.max(farFrom, farTo);
    double power = end.near() + 1;
    double share = -FastMath.expm1(power * FastMath.log(from / to));
    double mass =
        FastMath.exp(logBound + power * FastMath.log(to) - axis.logMass()) * share / power;
    double slack = Math.abs(soninFrom - soninTo) + Math.abs(farFrom - farTo);
    // Doubles near ±1 cannot tell apart the points of a narrower cell.
    if (slack > SLACK && mass > SMALL_MASS && to - from > 0x1p-54) {
      double middle = (from + to) / 2;
      double sonin = logSonin(end, middle);
      cover(end, from, soninFrom, middle, sonin);
      cover(end, middle, sonin, to, soninTo);
    } else {
      cells.add(new Cell(end, to, share, logBound, mass));
    }
  }

  /**
   * The second term of f is (1−x²) q², with q of degree m − 1 and normalised so that its mean is 1.
   */
  private double logSonin(End end, double t) {
    if (degree == 0) {
      return 0;
    }
    double x = end.side() * (1 - t);
    double p = axis.a() + 1;
    double q = axis.b() + 1;
    double first = recurrence.logSquare(degree, x);
    double second =
        derivatives.logSquare(degree - 1, x)
            + FastMath.log((1 - x) * (1 + x) * (p + q) * (p + q + 1) / (4 * p * q));
    return Math.max(first, second) + FastMath.log1p(FastMath.exp(-Math.abs(first - second)));
  }
}
