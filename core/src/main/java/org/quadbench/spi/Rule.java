package org.quadbench.spi;

import org.quadbench.numerics.Reals;

/**
 * What a metric scores: weights for a target on a problem's nodes. δ is the error in the weights.
 */
public interface Rule {
  /** The kernel and nodes, in the precision to score in. */
  Problem problem();

  /** The target g. */
  Target target();

  /** The weights, in the problem's precision. They are found when first asked for. */
  Reals weights();

  /** An estimate from above of ‖δ‖₂. */
  double errorNorm();

  /** An estimate from above of |vᵀδ|. One of at most {@code enough} is not sharpened. */
  double errorAlong(Reals v, double enough);

  /** The sharpest estimate from above of |vᵀδ|. */
  default double errorAlong(Reals v) {
    return errorAlong(v, 0);
  }

  /** An estimate from above of √(δᵀK δ). */
  double errorInKernelNorm();

  /** Whether the weights are, by a theorem, those with the least wce2. */
  boolean optimal();

  /** Whether the target is {@code one} and every weight is 1/N. */
  boolean equalWeights();

  /** The same rule, found and scored one rung up. */
  Rule finer();

  /** The time to draw the nodes and to compute these weights with nothing shared. */
  double seconds();
}
