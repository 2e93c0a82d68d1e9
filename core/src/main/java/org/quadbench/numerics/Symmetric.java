package org.quadbench.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** An immutable positive semidefinite matrix. It keeps its factors, and belongs to one thread. */
public final class Symmetric {
  /**
   * The entries to compute at a time: enough for long loops, and few enough to stay in the cache.
   */
  private static final int BATCH = 512;

  private final Dense entries;
  private final double entryError;
  private final double growth;
  private final boolean definite;
  private final Once<Solver> solver = new Once<>(this::factor);

  Symmetric(Dense entries, double entryError, double growth, boolean definite) {
    this.entries = entries;
    this.entryError = entryError;
    this.growth = growth;
    this.definite = definite;
  }

  /**
   * The matrix of a positive definite kernel on all pairs of points.
   *
   * @param points their coordinates, which are doubles
   * @param entryError entries are right to a few times this, beside their diagonal entries
   */
  public static Symmetric of(
      Points points, BiFunction<Points, Points, Reals> function, double entryError) {
    int n = points.size();
    Precision precision = points.precision();
    Cap.onKernelValues(n, precision);
    List<double[]> axes = points.axes().stream().map(Reals::toDoubles).toList();
    Dense entries = Dense.zeros(precision, n, n);
    int top = 0;
    while (top < n) {
      int bottom = top;
      int count = 0;
      while (bottom < n && count < BATCH) {
        count += n - bottom++;
      }
      List<Reals> left = new ArrayList<>();
      List<Reals> right = new ArrayList<>();
      for (double[] axis : axes) {
        double[] x = new double[count];
        double[] y = new double[count];
        for (int i = top, at = 0; i < bottom; at += n - i, i++) {
          Arrays.fill(x, at, at + n - i, axis[i]);
          System.arraycopy(axis, i, y, at, n - i);
        }
        left.add(precision.of(x));
        right.add(precision.of(y));
      }
      Reals values =
          left.get(0).matching(function.apply(new Points(left), new Points(right)), Reals.class);
      for (int i = top, at = 0; i < bottom; at += n - i, i++) {
        entries.set(i, i, values, at, n - i);
      }
      top = bottom;
    }
    entries.mirror();
    return new Symmetric(entries, entryError, 2.0 * (axes.size() - 1) * Math.sqrt(n), true);
  }

  /**
   * Takes over square rows whose upper triangle is right to a few units in the diagonal's last
   * place.
   */
  public static Symmetric ofUpper(double[][] rows) {
    DoubleDense.mirror(rows);
    return new Symmetric(new DoubleDense(rows), Precision.DOUBLE.epsilon(), 0, false);
  }

  /** Row i. */
  public Reals row(int i) {
    return entries.row(i);
  }

  /** The diagonal. */
  public Reals diagonal() {
    Dense diagonal = Dense.zeros(entries.precision, 1, entries.width);
    for (int i = 0; i < entries.width; i++) {
      diagonal.set(0, i, row(i), i, 1);
    }
    return diagonal.row(0);
  }

  /** A w. */
  public Reals times(Reals w) {
    return entries.combination(w);
  }

  /** A + diag(d), for positive d. */
  public Symmetric plusDiagonal(Reals d) {
    Dense sum = entries.copy();
    Reals diagonal = diagonal().plus(d);
    for (int i = 0; i < sum.width; i++) {
      sum.set(i, i, diagonal, i, 1);
    }
    return new Symmetric(sum, entryError, growth, true);
  }

  /**
   * The w with A w = b, for a b that is right to a few units in the last place.
   *
   * @throws Imprecise if A is singular at this precision
   */
  public Solution solve(Reals b) {
    return solver.get().solve(b);
  }

  /** The minimiser of wᵀA w − 2 wᵀb among the w that vanish outside the increasing positions. */
  public Solution solve(Reals b, int[] support) {
    if (support.length == entries.width) {
      return solve(b);
    }
    Dense part = Dense.of(Arrays.stream(support).mapToObj(i -> row(i).select(support)).toList());
    Solution solution = new Symmetric(part, entryError, growth, definite).solve(b.select(support));
    return new Support(support, entries.width).spread(solution);
  }

  private Solver factor() {
    double[] scale = new double[entries.width];
    for (int i = 0; i < scale.length; i++) {
      scale[i] = Math.sqrt(entries.at(i, i));
    }
    Factors factors = new Factors(entries.copy(), true, !definite);
    return new Solver(factors, entries.precision, scale, scale, entryError, growth);
  }
}
