package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;

/**
 * Solves A w = b, and estimates the error of each solution by backward error analysis.
 *
 * <p>Scale A to Â = R⁻¹ A C⁻¹ with entries of at most 1. The computed w solves a system whose
 * scaled residual has a norm of at most ρ = ε (c ‖C w‖ + 2 ‖R⁻¹ b‖), where c·ε bounds the spectral
 * norm of the errors in Â and its factors. So |vᵀδ| ≤ ρ ‖R A⁻ᵀ v‖, which is far below the usual ρ
 * ‖Â⁻¹‖ ‖C⁻¹ v‖ for the smooth v that quadrature errors depend on (Higham 2002, chapter 7).
 */
final class Solver {
  private static final double[] NOISE = noise();

  /** Refinement ends when the residual has fallen by this factor, or after so many steps. */
  private static final double REFINED = 0x1p-68;

  private static final int MOST_STEPS = 12;

  private final Inverse inverse;
  private final Precision precision;
  private final Reals rowScale;
  private final Reals columnScale;
  private final double[] rows;
  private final double[] columns;
  private final double leastColumn;
  private final double entryError;
  private final double matrixError;
  private final boolean inRange;
  private final Once<Probe> probe = new Once<>(this::probe);
  private @Nullable Reals worstDirection;

  /**
   * Takes the scales R and C, the relative error of one well-computed entry or of b, and how many
   * times that the entries have gathered on top.
   */
  Solver(
      Inverse inverse,
      Precision precision,
      double[] rows,
      double[] columns,
      double entryError,
      double growth) {
    int n = rows.length;
    this.inverse = inverse;
    this.precision = precision;
    this.entryError = entryError;
    this.matrixError = entryError * (4 + 2 * Math.sqrt(n) + growth);
    boolean inRange = true;
    double least = columns[0];
    for (double scale : columns) {
      inRange &= scale > 0x1p-400 && scale < 0x1p400;
      least = scale < least ? scale : least;
    }
    this.leastColumn = inRange ? least : 1;
    this.rows = inRange ? rows : Rows.filled(n, 1);
    this.columns = inRange ? columns : Rows.filled(n, 1);
    this.rowScale = precision.of(this.rows);
    this.columnScale = precision.of(this.columns);
    this.inRange = inRange;
  }

  /** ‖Â⁻¹‖, with the two steps of the power method that found it from noise. */
  private record Probe(Reals randomDirection, Reals worstResidual, double inverseNorm) {}

  private Probe probe() {
    int n = rows.length;
    double[] noise = new double[n];
    for (int i = 0; i < n; i++) {
      noise[i] = NOISE[i % NOISE.length] * this.rows[i];
    }
    Reals randomDirection = inverse.solve(precision.of(noise));
    Reals start = unit(randomDirection.times(columnScale));
    Reals worstResidual = inverse.solveTransposed(start.times(columnScale)).times(rowScale);
    double estimate = 2 * Rows.norm(worstResidual.toDoubles());
    // Past this point the factors say nothing about the inverse of the exact matrix.
    boolean sound = inRange && estimate * matrixError < 0.25;
    return new Probe(randomDirection, worstResidual, sound ? estimate : Double.POSITIVE_INFINITY);
  }

  private static double[] noise() {
    Rng rng = Rng.keyed("condition");
    double[] noise = new double[1021];
    Arrays.setAll(noise, i -> Math.copySign(0.5 + rng.uniform(), rng.uniform() - 0.5));
    return noise;
  }

  private static Reals unit(Reals x) {
    double factor = 1 / Rows.norm(x.toDoubles());
    return factor > 0 && Double.isFinite(factor) ? x.times(factor) : x;
  }

  /**
   * The entries of R⁻¹ b are right to a few ε times their own size or {@code scale}.
   *
   * @param product A w, to measure the residual of an inverse that may not be backward stable
   */
  Solution solve(Reals b, double scale, @Nullable UnaryOperator<Reals> product) {
    Storage.requireMatch(rowScale, b);
    Reals w = inverse.solve(b);
    double[] scaledSolution = w.toDoubles();
    double[] scaledRight = b.toDoubles();
    // Only in arbitrary precision is a zero known not to have underflowed.
    boolean zero = precision.arbitrary();
    for (int i = 0; i < rows.length; i++) {
      scaledSolution[i] *= columns[i];
      scaledRight[i] /= rows[i];
      zero = zero && b.isZero(i);
    }
    double rightSize = Math.max(2 * Rows.norm(scaledRight), scale * Math.sqrt(rows.length));
    double measured = product == null ? 0 : scaledNorm(b.minus(product.apply(w)));
    double ofMatrix = matrixError * Rows.norm(scaledSolution) + measured;
    DoubleSupplier ofEachEntry =
        () -> entryError * Math.max(2 * Math.abs(scaledRight[Rows.largest(scaledRight, 0)]), scale);
    return new Solution(
        w,
        zero
            ? new Estimate(0, 0, () -> 0, precision)
            : new Estimate(
                Math.max(ofMatrix, 0x1p-1000), entryError * rightSize, ofEachEntry, precision));
  }

  /** Whether the factors are near enough to the matrix to solve with. */
  boolean sound() {
    return Double.isFinite(probe.get().inverseNorm());
  }

  /**
   * Solves in the higher precision of b, by refinement with the product in that precision. Sound
   * factors at least quarter the error in each step, and estimate it as they do their own.
   *
   * @param productError the error in the product, as {@code matrixError} is in the factors
   */
  Solution refine(Reals b, double scale, UnaryOperator<Reals> product, double productError) {
    Precision wide = b.precision();
    Reals w = wide.fill(b.size(), 0);
    Reals rest = b.to(precision);
    double first = scaledNorm(rest);
    for (int step = 0; step < MOST_STEPS && scaledNorm(rest) > REFINED * first; step++) {
      w = w.plus(inverse.solve(rest).to(wide));
      rest = b.minus(product.apply(w)).to(precision);
    }
    double residual =
        scaledNorm(rest)
            + productError * Rows.norm(w.to(precision).times(columnScale).toDoubles())
            + wide.epsilon() * Math.max(2 * first, scale * Math.sqrt(rows.length));
    return new Solution(w, new Estimate(Math.max(2 * residual, 0x1p-1000), 0, () -> 0, wide));
  }

  private double scaledNorm(Reals right) {
    return Rows.norm(right.dividedBy(rowScale).toDoubles());
  }

  private final class Estimate implements Uncertainty {
    private final double residual;

    private final Precision ofSolution;

    private final double ofMatrix;
    private final DoubleSupplier ofEachEntry;

    /**
     * Takes the norms of the two parts of the residual, and a bound on each entry of the second.
     */
    Estimate(double ofMatrix, double ofRight, DoubleSupplier ofEachEntry, Precision ofSolution) {
      this.residual = ofMatrix + ofRight;
      this.ofMatrix = ofMatrix;
      this.ofEachEntry = ofEachEntry;
      this.ofSolution = ofSolution;
    }

    @Override
    public double norm() {
      return residual * probe.get().inverseNorm() / leastColumn;
    }

    @Override
    public double along(Reals v, double enough) {
      double[] scaled = v.toDoubles();
      for (int i = 0; i < scaled.length; i++) {
        scaled[i] /= columns[i];
      }
      double crude = residual * probe.get().inverseNorm() * Rows.norm(scaled);
      if (crude <= enough || !sound()) {
        return crude;
      }
      Reals adjoint = inverse.solveTransposed(v.to(precision)).times(rowScale);
      double norm = Rows.norm(adjoint.toDoubles());
      // It is often large at a few nodes only, and then meets little of the rounding of b.
      return Math.min(
          residual * norm, ofMatrix * norm + ofEachEntry.getAsDouble() * adjoint.abs().sum().at(0));
    }

    @Override
    public double in(ToDoubleFunction<Reals> norm) {
      if (!sound()) {
        return Double.POSITIVE_INFINITY;
      }
      if (worstDirection == null) {
        worstDirection = inverse.solve(unit(probe.get().worstResidual()).times(rowScale));
      }
      return residual
          * Math.max(
              norm.applyAsDouble(worstDirection.to(ofSolution)),
              norm.applyAsDouble(probe.get().randomDirection().to(ofSolution)));
    }
  }
}
