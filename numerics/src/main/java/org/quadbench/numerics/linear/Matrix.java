package org.quadbench.numerics.linear;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;

/** An immutable matrix, given by its rows. It keeps its factors, and belongs to one thread. */
public final class Matrix {
  private final Once<Dense> rows;
  private final double entryError;
  private final Function<Reals, Solution> solver;

  /**
   * Takes rows such as those of a basis, where the error in row m is about (m + 4)·{@code
   * entryError} times the largest entry of the column.
   */
  public Matrix(List<Reals> rows, double entryError) {
    this(() -> rows, entryError, Optional.empty());
    this.rows.get();
  }

  /** The same from rows that are made when they are first needed, and perhaps a faster solve. */
  public Matrix(
      Supplier<List<Reals>> rows, double entryError, Optional<Function<Reals, Solution>> solve) {
    this.rows = new Once<>(() -> Dense.of(rows.get()));
    this.entryError = entryError;
    Once<Solver> factors = new Once<>(this::factor);
    this.solver = solve.orElse(b -> factors.get().solve(b, 0, null));
  }

  /** Row i. */
  public Reals row(int i) {
    return rows.get().row(i);
  }

  /** A v. */
  public Reals times(Reals v) {
    return Reals.concat(
        IntStream.range(0, rows.get().height).mapToObj(i -> row(i).dot(v)).toList());
  }

  /** Aᵀ a, the combination of the rows. */
  public Reals transposeTimes(Reals a) {
    Dense entries = rows.get();
    if (a.size() != entries.height || !a.precision().equals(entries.precision)) {
      throw new IllegalArgumentException(
          "needs " + entries.height + " numbers of " + entries.precision.bits() + " bits");
    }
    return entries.combination(a);
  }

  /**
   * The w with A w = b, for a square A and a b that is right to a few units in the last place.
   *
   * @throws Imprecise if A is singular at this precision
   */
  public Solution solve(Reals b) {
    return solver.apply(b);
  }

  /** Aᵀ diag(γ) A, for positive γ that do not increase. */
  public Symmetric weightedGram(Reals gamma) {
    Dense entries = rows.get();
    // A pivot that the range of γ could have swamped is no sign that A is singular.
    long range = gamma.get(0).magnitude() - gamma.get(gamma.size() - 1).magnitude();
    boolean swamped =
        range > entries.precision.bits() / 3 && !entries.precision.equals(Precision.DOUBLE);
    return new Symmetric(() -> upperGram(gamma), entryError, 2.0 * entries.height, swamped);
  }

  private Dense upperGram(Reals gamma) {
    Dense entries = rows.get();
    Cap.onFactorisation(entries.width, entries.precision);
    return entries.weightedGram(gamma);
  }

  private Solver factor() {
    Dense entries = rows.get();
    int n = entries.height;
    if (n != entries.width) {
      throw new IllegalArgumentException(
          "cannot solve with " + n + " rows and " + entries.width + " columns");
    }
    Dense transposed = entries.transposed();
    double[] columns = new double[n];
    long[] magnitudes = new long[n];
    for (int j = 0; j < n; j++) {
      int column = j;
      columns[j] = Rows.norm(transposed.row(j).toDoubles());
      magnitudes[j] =
          Double.isFinite(columns[j]) && columns[j] >= Double.MIN_NORMAL
              ? Math.getExponent(columns[j])
              : IntStream.range(0, n)
                  .mapToLong(i -> entries.magnitude(i, column))
                  .max()
                  .orElseThrow();
    }
    Inverse factors = transposed.factor(false, new Pivots(magnitudes, entries.precision, true));
    return new Solver(factors, entries.precision, Rows.filled(n, 1), columns, entryError, 4.0 * n);
  }
}
