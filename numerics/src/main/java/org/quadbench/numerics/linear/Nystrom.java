package org.quadbench.numerics.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Elementwise;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;

/**
 * K ≈ FᵀF on M points with masses, in doubles, by randomly pivoted Cholesky: each pivot is drawn in
 * proportion to its mass times the residual d = diag(K − FᵀF), and adds a row to F. R rows take RM
 * kernel values and R²M operations.
 *
 * <p>Pivots come in blocks, so that the work is in matrix products (Epperly, Tropp and Webber,
 * arXiv:2410.03969). All of a block are proposed from the same d, and each is accepted with the
 * share of its d that those before it leave. The law is that of drawing one pivot at a time. F and
 * d are brought up to date only when so many proposals have failed that it pays.
 */
public final class Nystrom {
  /** A residual below this share of k(x,x) is rounding, and its point is never a pivot. */
  private static final double NOISE = 0x1p-46;

  private static final int PROPOSALS = 96;

  /** An update follows when there have been M proposals divided by this. */
  private static final int PATIENCE = 16;

  /** So many points at a time stay in the cache through all steps of an update. */
  private static final int STRIP = 512;

  private final KernelRows kernel;
  private final double[][] axes;
  private final double[] diagonal;
  private final double[] masses;
  private final double[] residual;
  private final List<double[]> factor = new ArrayList<>();
  private final List<Integer> pivots = new ArrayList<>();
  private final BitSet isPivot = new BitSet();

  /** Row i is column pivots[i] of F, as far as its diagonal: the Cholesky factor L of K there. */
  private final List<double[]> lower = new ArrayList<>();

  /** With no pivot yet. The arrays are kept, and are not changed. */
  public Nystrom(KernelRows kernel, double[][] axes, double[] diagonal, double[] masses) {
    this.kernel = kernel;
    this.axes = axes;
    this.diagonal = diagonal;
    this.masses = masses;
    residual = diagonal.clone();
  }

  /** The positions of the pivots, in the order drawn. */
  public int[] pivots() {
    return pivots.stream().mapToInt(Integer::intValue).toArray();
  }

  /** The number of pivots. */
  public int rank() {
    return pivots.size();
  }

  /** Σ mass·d, which is 0 once only rounding is left. */
  public double residualTrace() {
    update();
    return Rows.dot(masses, residual, 0, residual.length);
  }

  /** Draws pivots until there are so many, or the residual trace is no more than the bound. */
  public void grow(int rank, double bound, Rng rng) {
    while (rank() < rank && residualTrace() > bound) {
      int size = residual.length;
      double[] cumulative =
          Rows.runningSums(Elementwise.product(new double[size], masses, residual, size));
      double total = cumulative[size - 1];
      int proposals = 0;
      double share;
      do {
        share = drawBlock(cumulative, rank, rng);
        proposals += PROPOSALS;
      } while (rank() < rank && share * total > bound && proposals < size / PATIENCE);
    }
  }

  /** Returns an estimate of the share of the residual trace that is left since the last update. */
  private double drawBlock(double[] cumulative, int rank, Rng rng) {
    int[] proposed = new int[PROPOSALS];
    Arrays.setAll(proposed, i -> rng.index(cumulative));
    double[][] points = Rows.select(axes, proposed);
    double[][] columns = Arrays.copyOf(Rows.select(rows(), proposed), rank() + PROPOSALS);
    double[] left = Rows.select(residual, proposed);
    Span all = new Span(0, PROPOSALS);
    for (int k = factor.size(); k < rank(); k++) {
      columns[k] = new double[PROPOSALS];
    }
    solve(columns, factor.size(), points, all, left);
    double share = 0;
    for (int i = 0; i < PROPOSALS && rank() < rank; i++) {
      int atom = proposed[i];
      if (left[i] <= NOISE * diagonal[atom] || isPivot.get(atom)) {
        continue;
      }
      share += left[i] / residual[atom] / PROPOSALS;
      if (left[i] > rng.uniform() * residual[atom]) {
        int k = rank();
        double[] own = new double[k + 1];
        for (int earlier = 0; earlier < k; earlier++) {
          own[earlier] = columns[earlier][i];
        }
        own[k] = Math.sqrt(left[i]);
        pivots.add(atom);
        isPivot.set(atom);
        lower.add(own);
        columns[k] = new double[PROPOSALS];
        solve(columns, k, points, all, left);
      }
    }
    return share;
  }

  /** Adds the rows of F for the last block, which a caller who wants only pivots never needs. */
  private void update() {
    int known = factor.size();
    if (known == rank()) {
      return;
    }
    for (int k = known; k < rank(); k++) {
      factor.add(new double[residual.length]);
    }
    double[][] f = rows();
    for (int from = 0; from < residual.length; from += STRIP) {
      solve(f, known, axes, new Span(from, Math.min(residual.length, from + STRIP)), residual);
    }
    for (int j = 0; j < residual.length; j++) {
      residual[j] = residual[j] > NOISE * diagonal[j] ? residual[j] : 0;
    }
    pivots.subList(known, rank()).forEach(pivot -> residual[pivot] = 0);
  }

  /** For each pivot k from the first on: f_k = (k(pivot, ·) − Σ_{i<k} L_ki f_i)/L_kk, d −= f_k². */
  private void solve(double[][] f, int first, double[][] points, Span span, double[] d) {
    double[][] l = lower.toArray(double[][]::new);
    for (int k = first; k < l.length; k++) {
      kernel.row(KernelRows.point(axes, pivots.get(k)), points, span.from(), span.to(), f[k]);
    }
    Elimination.substitute(f, l, new Span(first, l.length), span);
    for (int k = first; k < l.length; k++) {
      Rows.addSquares(d, -1, f[k], span.from(), span.to());
    }
  }

  private double[][] rows() {
    return factor.toArray(double[][]::new);
  }

  /**
   * The eigenpairs (σ, v) of F diag(masses) Fᵀ. The functions ψ = vᵀF are orthogonal under the
   * masses, with squared norms σ, and Σ ψ(x)ψ(y) is the approximation of k(x,y).
   */
  public Eigenpairs eigenpairs() {
    update();
    double[][] f = rows();
    Span all = new Span(0, rank());
    double[][] gram = Rows.zeros(rank(), rank());
    double[][] strip = Rows.zeros(Math.min(STRIP, residual.length), rank());
    double[][] transposed = new double[residual.length][];
    for (int from = 0; from < residual.length; from += STRIP) {
      int to = Math.min(residual.length, from + STRIP);
      for (int j = from; j < to; j++) {
        transposed[j] = strip[j - from];
        for (int k = 0; k < f.length; k++) {
          transposed[j][k] = -masses[j] * f[k][j];
        }
      }
      Products.subtractUpper(gram, f, transposed, all, new Span(from, to), all);
    }
    return new Eigenpairs(gram);
  }

  /** The functions vᵀF at the M points, a row for each v. */
  public double[][] functions(double[][] vectors) {
    update();
    double[][] values = Rows.zeros(vectors.length, residual.length);
    Products.subtract(values, negated(vectors), rows());
    return values;
  }

  /** The same functions at other points, where F is L⁻¹ k(pivots, ·). */
  public double[][] functions(double[][] vectors, double[][] others) {
    double[][] coefficients = negated(vectors);
    for (double[] c : coefficients) {
      for (int k = rank() - 1; k >= 0; k--) {
        c[k] /= lower.get(k)[k];
        Rows.add(c, -c[k], lower.get(k), 0, k);
      }
    }
    double[][] points =
        pivots.stream().map(j -> KernelRows.point(axes, j)).toArray(double[][]::new);
    int size = others[0].length;
    double[][] values = Rows.zeros(vectors.length, size);
    double[][] k = Rows.zeros(rank(), STRIP);

    double[][] strip = new double[others.length][];
    for (int from = 0; from < size; from += STRIP) {
      int width = Math.min(STRIP, size - from);
      int start = from;
      Arrays.setAll(strip, a -> Arrays.copyOfRange(others[a], start, start + width));
      for (int i = 0; i < rank(); i++) {
        kernel.row(points[i], strip, 0, width, k[i]);
      }
      double[][] part = Rows.zeros(vectors.length, width);
      Products.subtract(part, coefficients, k);
      for (int m = 0; m < part.length; m++) {
        System.arraycopy(part[m], 0, values[m], from, width);
      }
    }
    return values;
  }

  private static double[][] negated(double[][] rows) {
    return Arrays.stream(rows)
        .map(row -> Arrays.stream(row).map(x -> -x).toArray())
        .toArray(double[][]::new);
  }
}
