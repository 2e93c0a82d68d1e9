package org.quadbench.samplers.lattice;

import org.quadbench.numerics.loops.Rows;

/**
 * The part of e² that depends on the next component, up to a constant and a factor.
 *
 * @param values one for each of the {@link Orbits#candidates}
 * @param noise the difference that rounding may make between two of them
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record CandidateScores(double[] values, double noise) {
  /** The candidates that rounding cannot tell from the best. */
  int[] best() {
    return Rows.nearLeast(values, noise);
  }

  /** The same among some of them. */
  int[] bestOf(int[] candidates) {
    return Rows.select(candidates, Rows.nearLeast(Rows.select(values, candidates), noise));
  }
}
