package org.quadbench.vocabulary;

import org.quadbench.spi.Nodes;

/** The Gauss rules of a basis of orthogonal polynomials, possibly times a common envelope. */
@FunctionalInterface
public interface GaussRule {
  /**
   * The n zeros of one axis's function n + 1, in one dimension, with weights for that axis's
   * measure.
   */
  Nodes onAxis(int axis, int n);
}
