package org.quadbench.vocabulary;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/**
 * Means of a kernel on one axis over pairs of nodes, as randomised point sets draw them. Nodes are
 * the images of points u of [0, 1] under the measure's quantile function. The formulas hold at any
 * precision.
 */
public interface PairMeans {
  /**
   * The mean of k at u and {u + t} over a uniform u, for each t in [0, ½].
   *
   * @param tent whether both points then go through u → 1 − |2u − 1|
   */
  Reals atShift(Reals t, boolean tent);

  /** The mean of k over two independent points of the same cell, among n equal cells. */
  Real withinCell(int n, Precision precision);
}
