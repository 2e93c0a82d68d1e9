package org.quadbench.trial;

import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.KernelFunction;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.Gram;

/** K from its entries, for any kernel on any nodes. */
final class DenseGram implements Gram {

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
}
