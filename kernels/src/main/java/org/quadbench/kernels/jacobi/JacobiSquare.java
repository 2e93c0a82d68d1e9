package org.quadbench.kernels.jacobi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.kernels.polynomial.Recurrence;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;

/**
 * Exact draws from p² dω for one Jacobi polynomial, by rejection under a table of cells.
 *
 * <p>With λ = m(m+a+b+1), Sonin's function f = p² + (1−x²) p′²/λ has a slope with the sign of
 * (a+b+1)x + a − b, so on a cell without that point it is largest at an edge. That bounds p², and
 * also its slope in θ = arccos x, by |dp/dθ| ≤ √(λf). On narrow cells the slope bounds p² from both
 * sides, and most proposals are kept without evaluating p.
 *
 * <p>A cell is measured by the distance t from the nearer of ±1. It proposes uniformly, or, if it
 * touches that end, from the end's factor of the density, which may be singular.
 */
final class JacobiSquare {
  /**
   * A cell is halved while its bound varies by more than this, in logarithms, and has some mass.
   */
  private static final double SLACK = 0.25;

  private static final double SMALL_MASS = 3e-3;

  /** Up to this degree a few hundred cells can follow p, and are halved until they do. */
  private static final int LOW_DEGREE = 64;

  private final Jacobi axis;
  private final int degree;
  private final Recurrence recurrence;
  private final Recurrence derivatives;
  private final Cell[] cells;
  private final double[] cumulative;

  /** The first cell that each equal share of the mass reaches (Chen and Asau 1974). */
  private final int[] guide;

  /** The end x = side, where the density is t^near (2−t)^far. */
  private record End(int side, double near, double far) {}

  private record Edge(double t, double logSquare, double logSonin) {}

  /**
   * On the cell, the density over the proposal's is between {@code floor} and 1 times the bound.
   */
  private record Cell(
      End end, double from, double to, double logBound, double floor, double mass) {}

  /** {@code derivatives} is the recurrence for a + 1 and b + 1. */
  JacobiSquare(Jacobi axis, int degree, Recurrence recurrence, Recurrence derivatives) {
    this.axis = axis;
    this.degree = degree;
    this.recurrence = recurrence;
    this.derivatives = derivatives;
    List<Cell> found = new ArrayList<>();
    double turning = (axis.b() - axis.a()) / (axis.a() + axis.b() + 1);
    for (End end : List.of(new End(1, axis.a(), axis.b()), new End(-1, axis.b(), axis.a()))) {
      double t = 1 - end.side() * turning;
      if (t > 0 && t < 1) {
        cover(end, edge(end, 0), edge(end, t), found);
      }
      cover(end, edge(end, t > 0 && t < 1 ? t : 0), edge(end, 1), found);
    }
    cells = found.toArray(Cell[]::new);
    cumulative = Rows.runningSums(found.stream().mapToDouble(Cell::mass).toArray());
    double total = cumulative[cells.length - 1];
    Arrays.setAll(cumulative, i -> cumulative[i] / total);
    guide = new int[4 * Integer.highestOneBit(cells.length)];
    for (int k = 1; k < guide.length; k++) {
      guide[k] = cellAt((double) k / guide.length, guide[k - 1]);
    }
  }

  double draw(Rng rng) {
    while (true) {
      double share = rng.uniform();
      Cell cell = cells[cellAt(share, guide[(int) (share * guide.length)])];
      End end = cell.end();
      double t =
          cell.from() > 0
              ? cell.from() + (cell.to() - cell.from()) * rng.uniform()
              : cell.to() * FastMath.exp(FastMath.log(rng.uniform()) / (end.near() + 1));
      double x = end.side() * (1 - t);
      double u = rng.uniform();
      if (u < cell.floor()
          || FastMath.log(u) + cell.logBound()
              < recurrence.logSquare(degree, x, 1)
                  + end.far() * FastMath.log(2 - t)
                  + (cell.from() > 0 ? end.near() * FastMath.log(t) : 0)) {
        return x;
      }
    }
  }

  private int cellAt(double share, int first) {
    int i = first;
    while (cumulative[i] < share) {
      i++;
    }
    return i;
  }

  private void cover(End end, Edge from, Edge to, List<Cell> found) {
    boolean inner = from.t() > 0;
    double farFrom = end.far() * FastMath.log(2 - from.t());
    double farTo = end.far() * FastMath.log(2 - to.t());
    double nearFrom = inner ? end.near() * FastMath.log(from.t()) : 0;
    double nearTo = inner ? end.near() * FastMath.log(to.t()) : 0;
    double weightSlack = Math.abs(farFrom - farTo) + Math.abs(nearFrom - nearTo);
    // In units of √f, |p| is within the radius of its mean at the edges.
    double logSonin = Math.max(from.logSonin(), to.logSonin());
    double mean =
        (FastMath.exp((from.logSquare() - logSonin) / 2)
                + FastMath.exp((to.logSquare() - logSonin) / 2))
            / 2;
    double radius =
        Math.sqrt(degree * (degree + axis.a() + axis.b() + 1))
            * (FastMath.asin(Math.sqrt(to.t() / 2)) - FastMath.asin(Math.sqrt(from.t() / 2)));
    double most = Math.min(1, mean + radius);
    double least = Math.max(0, mean - radius) / most;
    double floor = least * least * FastMath.exp(-weightSlack);
    double logBound =
        logSonin + 2 * FastMath.log(most) + Math.max(farFrom, farTo) + Math.max(nearFrom, nearTo);
    double logWidth =
        inner
            ? FastMath.log(to.t() - from.t())
            : (end.near() + 1) * FastMath.log(to.t()) - FastMath.log(end.near() + 1);
    double mass = FastMath.exp(logBound + logWidth - axis.logMass());
    boolean loose =
        Math.abs(from.logSonin() - to.logSonin()) + weightSlack > SLACK
            || (degree <= LOW_DEGREE && floor < 0.95);
    // Doubles near ±1 cannot tell apart the points of a narrower cell.
    if (loose && mass > SMALL_MASS && to.t() - from.t() > 0x1p-54) {
      Edge middle = edge(end, (from.t() + to.t()) / 2);
      cover(end, from, middle, found);
      cover(end, middle, to, found);
    } else {
      found.add(new Cell(end, from.t(), to.t(), logBound, floor, mass));
    }
  }

  /**
   * The second term of f is (1−x²) q², with q of degree m − 1 and normalised so that its mean is 1.
   */
  private Edge edge(End end, double t) {
    if (degree == 0) {
      return new Edge(t, 0, 0);
    }
    double x = end.side() * (1 - t);
    double p = axis.a() + 1;
    double q = axis.b() + 1;
    double first = recurrence.logSquare(degree, x, 1);
    double second =
        derivatives.logSquare(degree - 1, x, 1)
            + FastMath.log((1 - x) * (1 + x) * (p + q) * (p + q + 1) / (4 * p * q));
    return new Edge(
        t,
        first,
        Math.max(first, second) + FastMath.log1p(FastMath.exp(-Math.abs(first - second))));
  }
}
