package org.quadbench.spi;

import org.quadbench.numerics.Reals;

/** What a metric scores: weights for a target on a problem's nodes. */
public interface Rule {
  /** The kernel and nodes, in the precision to score in. */
  Problem problem();

  /** The target g. */
  Target target();

  /** The weights, in the problem's precision. */
  Reals weights();

  /** An estimate from above of |vᵀδ|, where δ is the error in the weights. */
  double errorAlong(Reals v);
}
