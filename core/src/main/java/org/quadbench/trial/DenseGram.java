package org.quadbench.trial;

import java.util.Optional;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.linear.KernelFunction;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.Gram;

/** K from its entries, for any kernel on any nodes. */
final class DenseGram implements Gram {

  /** From this size on, the error that a plain sum gathers would call for a rung more. */
  private static final int CAREFUL_FROM = 512;

  /** Entries that are summed in doubles, before their sum joins one in double-double. */
  private static final int CHUNK = 256;

  private final KernelFunction kernel;
  private final Workspace problem;
  private int products;

  DenseGram(KernelFunction kernel, Workspace problem) {
    this.kernel = kernel;
    this.problem = problem;
  }

  /** The terms of wᵀK w add up to at most (Σ |w_i| √k(x_i,x_i))² in size. */
  @Override
  public Form form(Reals w) {
    Reals product = times(w);
    double reach = problem.reach(w);
    return new Form(product, w.dot(product), problem.sumError() * reach * reach);
  }

  /**
   * Every way has the same bits. The matrix is held for a second product, but not for the first,
   * which in double-double is often the only one.
   */
  private Reals times(Reals w) {
    Symmetric matrix = problem.denseGram();
    boolean again = products++ > 0 || w.precision().arbitrary();
    return matrix.isHeld() || (again && w.size() <= Work.HELD_UP_TO)
        ? matrix.times(w)
        : Symmetric.times(problem.points(), kernel, w);
  }

  /** mean K − 2 mean μ + ‖μ‖², from entries in doubles, with an error that does not grow with N. */
  @Override
  public Optional<Score> equalWeightError() {
    int n = problem.nodes().size();
    if (n < CAREFUL_FROM
        || !problem.precision().equals(Precision.DOUBLE)
        || !problem.onProductMeasure()) {
      return Optional.empty();
    }
    Precision wide = Precision.DOUBLE_DOUBLE;
    Reals pairs = upperSum().times(2).minus(problem.gramDiagonal().to(wide).sum());
    Reals means = problem.embedding(Target.ONE).to(wide).sum().times(2.0 * n);
    Reals square =
        pairs
            .minus(means)
            .dividedBy(wide.of((double) n * n))
            .plus(problem.squaredNorm(Target.ONE).to(wide));
    double reach = problem.norm(Target.ONE) + problem.reach(Precision.DOUBLE.fill(n, 1.0 / n));
    double rounding = problem.epsilon() * 8 * (problem.nodes().dimension() + 1) * reach * reach;
    return Optional.of(Score.rounded(square.at(0), rounding));
  }

  /** Σ k(x_i, x_j) over i ≤ j. */
  private Reals upperSum() {
    Points x = problem.points();
    int n = x.size();
    double[][] axes = x.axes().stream().map(Storage::high).toArray(double[][]::new);
    double[] ones = Rows.filled(n, 1);
    double[] row = new double[n];
    Reals sum = Precision.DOUBLE_DOUBLE.fill(1, 0);
    for (int i = 0; i < n; i++) {
      kernel.row(x.point(i), axes, i, n, row);
      double[] chunks = new double[(n - i + CHUNK - 1) / CHUNK];
      for (int k = 0; k < chunks.length; k++) {
        chunks[k] = Rows.dot(row, ones, i + k * CHUNK, Math.min(n, i + (k + 1) * CHUNK));
      }
      sum = sum.plus(Precision.DOUBLE_DOUBLE.of(chunks).sum());
    }
    return sum;
  }
}
