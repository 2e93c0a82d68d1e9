package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;

/**
 * An immutable positive semidefinite matrix. It makes its entries and its factors when they are
 * first needed, and belongs to one thread.
 */
public final class Symmetric {
  /** Makes the upper triangle afresh. */
  private final Supplier<Dense> upper;

  private final double entryError;
  private final double growth;
  private final boolean definite;
  private final Once<Dense> triangle;
  private final Once<Dense> entries;
  private final Once<Solver> solver = new Once<>(this::factor);
  private BiFunction<Reals, Double, Solution> solving =
      (b, scale) -> solver.get().solve(b, scale, null);

  /** See {@link Solver} for the errors. A definite matrix is known to be invertible. */
  Symmetric(Supplier<Dense> upper, double entryError, double growth, boolean definite) {
    this.upper = upper;
    this.triangle = new Once<>(upper);
    this.entries = new Once<>(() -> triangle.get().mirrored());
    this.entryError = entryError;
    this.growth = growth;
    this.definite = definite;
  }

  /**
   * The matrix of a positive definite kernel on all pairs of points.
   *
   * @param entryError entries are right to a few times this, beside their diagonal entries
   */
  public static Symmetric of(Points points, KernelFunction kernel, double entryError) {
    double growth = 2.0 * points.axes().size() * Math.sqrt(points.size());
    Supplier<Dense> upper =
        () ->
            Dense.ofUpper(
                IntStream.range(0, points.size())
                    .mapToObj(KernelMatrix.upper(kernel, points, true))
                    .toList());
    return new Symmetric(upper, entryError, growth, true);
  }

  /** The bits of {@code of(points, kernel, …).times(w)}, from values that are not kept. */
  public static Reals times(Points points, KernelFunction kernel, Reals w) {
    Storage.requireMatch(points.axis(0), w);
    return UpperProduct.of(KernelMatrix.upper(kernel, points, false), w);
  }

  /** From a maker of square rows whose upper triangle is right to a few ε times the diagonal. */
  public static Symmetric ofUpper(Supplier<double[][]> rows) {
    return new Symmetric(() -> new DoubleDense(rows.get()), Precision.DOUBLE.epsilon(), 0, false);
  }

  /** The same matrix, with a faster product and an approximate inverse to solve by. */
  public Symmetric solvedBy(
      UnaryOperator<Reals> product, UnaryOperator<Reals> inverse, Reals diagonal) {
    double[] roots = diagonal.sqrt().toDoubles();
    Precision precision = diagonal.precision();
    Once<Solver> approximate =
        new Once<>(() -> new Solver(inverse::apply, precision, roots, roots, entryError, growth));
    return solving((b, scale) -> approximate.get().solve(b, scale, product));
  }

  /**
   * The same matrix, which solves with the factors of its copy in doubles where those are sound.
   * That takes a few products, and neither its entries nor factors of its own.
   */
  public Symmetric refinedFrom(Symmetric rough, UnaryOperator<Reals> product) {
    return solving(
        (b, scale) ->
            rough.isSound()
                ? rough.solver.get().refine(b, scale, product, entryError * (b.size() + growth))
                : solve(b, scale));
  }

  private Symmetric solving(BiFunction<Reals, Double, Solution> method) {
    Symmetric same = new Symmetric(upper, entryError, growth, definite);
    same.solving = method;
    return same;
  }

  private boolean isSound() {
    try {
      return solver.get().sound();
    } catch (Imprecise lostPivot) {
      return false;
    }
  }

  /** Whether the entries have been made. */
  public boolean isHeld() {
    return triangle.isMade();
  }

  /** Row i. */
  public Reals row(int i) {
    return entries.get().row(i);
  }

  /** A w. */
  public Reals times(Reals w) {
    Dense rows = triangle.get();
    Storage.requireMatch(rows.row(0), w);
    return UpperProduct.of(rows::row, w);
  }

  /** A + diag(d), for positive d. */
  public Symmetric plusDiagonal(Reals d) {
    return new Symmetric(() -> triangle.get().plusDiagonal(d), entryError, growth, true);
  }

  /**
   * The w with A w = b.
   *
   * @param scale b_i is right to a few ε·scale·√A_ii; for an embedding this is its norm
   * @throws Imprecise if A is singular at this precision
   */
  public Solution solve(Reals b, double scale) {
    return solving.apply(b, scale);
  }

  /** The minimiser of wᵀA w − 2 wᵀb among the w that vanish outside the increasing positions. */
  public Solution solve(Reals b, double scale, int[] support) {
    if (support.length == b.size()) {
      return solve(b, scale);
    }
    Dense part = Dense.of(Arrays.stream(support).mapToObj(i -> row(i).select(support)).toList());
    Solution solution = factor(part).solve(b.select(support), scale, null);
    return new Solution(
        solution.values().spread(support, b.size()),
        new Support(solution.uncertainty(), support.clone(), b.size()));
  }

  private Solver factor() {
    // A kernel's matrix is needed again to score the solution, and others seldom are.
    return factor(definite ? triangle.get().copy() : upper.get());
  }

  /** Uses up the rows of this matrix or of a part of it. */
  private Solver factor(Dense matrix) {
    double[] scale = new double[matrix.width];
    long[] magnitudes = new long[matrix.width];
    for (int i = 0; i < scale.length; i++) {
      magnitudes[i] = matrix.magnitude(i, i);
      scale[i] = Math.sqrt(matrix.at(i, i));
    }
    Inverse factors = matrix.factor(true, new Pivots(magnitudes, matrix.precision, !definite));
    return new Solver(factors, matrix.precision, scale, scale, entryError, growth);
  }
}
