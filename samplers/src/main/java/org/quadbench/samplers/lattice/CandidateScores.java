package org.quadbench.samplers.lattice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The part of e² that depends on the next component, for every candidate.
 *
 * @param values for each orbit of units, up to a common constant and factor
 * @param noise the difference that rounding may make between two of them
 */
record CandidateScores(Orbits orbits, List<double[]> values, double noise) {
  /** The unit at this place in this orbit. */
  record Candidate(int orbit, int place, int z) {}

  /** The candidates that rounding cannot tell from the best, the least first. */
  List<Candidate> best() {
    double least = Double.POSITIVE_INFINITY;
    List<Candidate> best = new ArrayList<>();
    for (int u = 0; u < values.size(); u++) {
      double[] orbit = values.get(u);
      for (int a = 0; a < orbit.length; a++) {
        if (orbit[a] <= least + noise) {
          least = Math.min(least, orbit[a]);
          best.add(new Candidate(u, a, orbits.units.get(u)[a]));
        }
      }
    }
    double limit = least + noise;
    best.removeIf(c -> values.get(c.orbit())[c.place()] > limit);
    best.sort(Comparator.comparingInt(Candidate::z));
    return best;
  }

  /** The first of the best among these. */
  Candidate bestOf(List<Candidate> candidates) {
    ToDoubleFunction<Candidate> score = c -> values.get(c.orbit())[c.place()];
    double least = candidates.stream().mapToDouble(score).min().orElseThrow();
    return candidates.stream()
        .filter(c -> score.applyAsDouble(c) <= least + noise)
        .findFirst()
        .orElseThrow();
  }
}
