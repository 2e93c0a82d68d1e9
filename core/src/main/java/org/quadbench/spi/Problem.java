package org.quadbench.spi;

import java.util.Optional;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.numerics.linear.Symmetric;

/**
 * One kernel and one node set at one precision, with the matrices that estimators and metrics
 * share. A method needs the capabilities that its formula names; ask for them in {@link
 * Factory#on}.
 */
public interface Problem {
  /** The nodes. */
  Nodes nodes();

  /** The precision of every array here. */
  Precision precision();

  /** The relative error to assume of one operation or of one value from the kernel. */
  double epsilon();

  /** The positions of the nodes that do not repeat an earlier one. */
  int[] distinct();

  /** g at the nodes. */
  Reals values(Target target);

  /** g_1, …, g_count. */
  Reals coefficients(Target target, int count);

  /** σ_1, …, σ_count. */
  Reals eigenvalues(int count);

  /** Φ_count, with a row for each function and a column for each node. */
  Matrix basis(int count);

  /**
   * Σ φ_m² over the first {@code count} functions at the nodes; see {@link Basis#intensityError}.
   * Where it vanishes, the value that asked for it is unresolved.
   */
  Reals intensity(int count);

  /** Σ c_m φ_m at the nodes. */
  Reals combination(Reals c);

  /** Φᵀ diag(γ) Φ. Pass the same array again to share the matrix and its factors. */
  Symmetric truncatedGram(Reals gamma);

  /** K. It solves by the kernel's own operator, where there is one. */
  Symmetric gram();

  /** K w, without holding K where it is large. */
  Reals gramTimes(Reals w);

  /** k(x_i, x_i). */
  Reals gramDiagonal();

  /** μ_g at the nodes. */
  Reals embedding(Target target);

  /** ‖μ_g‖², as an array of one element. */
  Reals squaredNorm(Target target);

  /** ‖μ_g‖, in doubles. */
  default double norm(Target target) {
    return squaredNorm(target).sqrt().at(0);
  }

  /** The worst-case error of these weights. */
  Deviation deviation(Target target, Reals w);

  /** The least wce2 that any weights have, where the kernel finds it without them. */
  Optional<Score> leastError(Target target);

  /** The weights that have it, where the kernel finds them faster than a solve with K does. */
  Optional<Reals> optimalWeights(Target target);

  /** The wce2 of the weights 1/N for the target {@code one}, where the kernel has a short cut. */
  Optional<Score> equalWeightError();
}
