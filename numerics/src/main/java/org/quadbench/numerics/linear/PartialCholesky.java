package org.quadbench.numerics.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/**
 * The rows so far of F with K ≈ FᵀF on some points, and the residual d = diag(K − FᵀF), at any
 * precision. A pivot is a point, of these or of others. With L the Cholesky factor of K on the
 * pivots, F = L⁻¹ k(pivots, ·). It is mutable.
 */
public abstract sealed class PartialCholesky {
  private PartialCholesky() {}

  /** With no row yet. */
  public static PartialCholesky of(Reals diagonal) {
    return diagonal.precision().equals(Precision.DOUBLE)
        ? new InDoubles(new double[0][], diagonal.toDoubles())
        : new Wide(List.of(), diagonal);
  }

  /** Row k of F. */
  public abstract Reals row(int k);

  /** d, which the next row may overwrite. */
  public abstract Reals residual();

  /** The row that L gains if point j is the next pivot: column j of F, and √d_j. */
  public abstract Reals lowerRow(int j);

  /**
   * Adds a row for each further pivot, from its row of L and its kernel values, which it uses up.
   */
  public abstract void extend(List<Reals> lower, List<Reals> values);

  /** The same on the points at these positions. */
  public abstract PartialCholesky select(int[] positions);

  /** In place, and by matrix products. */
  private static final class InDoubles extends PartialCholesky {
    private final double[] residual;
    private double[][] rows;
    private double[][] lower = {};
    private int count;

    InDoubles(double[][] rows, double[] residual) {
      this.rows = rows;
      this.residual = residual;
      count = rows.length;
    }

    @Override
    public Reals row(int k) {
      return Precision.DOUBLE.of(rows[k]);
    }

    @Override
    public Reals residual() {
      return Precision.DOUBLE.of(residual);
    }

    @Override
    public Reals lowerRow(int j) {
      double[] row = new double[count + 1];
      for (int k = 0; k < count; k++) {
        row[k] = rows[k][j];
      }
      row[count] = Math.sqrt(residual[j]);
      return Precision.DOUBLE.of(row);
    }

    @Override
    public void extend(List<Reals> lowerRows, List<Reals> values) {
      Span added = new Span(count, count + values.size());
      if (added.to() > lower.length) {
        rows = Arrays.copyOf(rows, added.to() + 16);
        lower = new double[rows.length][];
      }
      for (int k = 0; k < values.size(); k++, count++) {
        rows[count] = Storage.high(values.get(k));
        lower[count] = Storage.high(lowerRows.get(k));
      }
      Elimination.substitute(rows, lower, added, new Span(0, residual.length));
      for (int k = added.from(); k < count; k++) {
        Rows.addSquares(residual, -1, rows[k], 0, residual.length);
      }
    }

    @Override
    public PartialCholesky select(int[] positions) {
      return new InDoubles(
          Rows.select(Arrays.copyOf(rows, count), positions), Rows.select(residual, positions));
    }
  }

  private static final class Wide extends PartialCholesky {
    private final List<Reals> rows;
    private Reals residual;

    Wide(List<Reals> rows, Reals residual) {
      this.rows = new ArrayList<>(rows);
      this.residual = residual;
    }

    @Override
    public Reals row(int k) {
      return rows.get(k);
    }

    @Override
    public Reals residual() {
      return residual;
    }

    @Override
    public Reals lowerRow(int j) {
      Reals root = residual.slice(j, j + 1).sqrt();
      return rows.isEmpty() ? root : Reals.concat(List.of(Dense.of(rows).column(j), root));
    }

    @Override
    public void extend(List<Reals> lower, List<Reals> values) {
      for (int i = 0; i < values.size(); i++) {
        int k = rows.size();
        Reals l = lower.get(i);
        Reals row =
            k == 0 ? values.get(i) : values.get(i).minus(Dense.of(rows).combination(l.slice(0, k)));
        rows.add(row.times(l.get(k).pow(-1)));
        residual = residual.minus(rows.get(k).square());
      }
    }

    @Override
    public PartialCholesky select(int[] positions) {
      return new Wide(
          rows.stream().map(row -> row.select(positions)).toList(), residual.select(positions));
    }
  }
}
