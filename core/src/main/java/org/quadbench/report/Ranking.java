package org.quadbench.report;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;

/**
 * The methods that share a kernel, a target and a metric, from best to worst at each size.
 *
 * @param curves their positions in {@link Report#curves}, in the order of the suite
 * @param baseline the label of the method that the others are compared with, if it is among them
 * @param n the size to quote: the largest at which the most of them have a mean
 * @param bySize a place for each method that has the size; those without a mean come last
 */
public record Ranking(
    List<Integer> curves,
    Optional<String> baseline,
    int n,
    SortedMap<Integer, List<Place>> bySize) {

  /** The places at the size to quote. */
  public List<Place> places() {
    return Objects.requireNonNull(bySize.get(n));
  }

  /**
   * One method at one size.
   *
   * @param curve its position in {@link Report#curves}
   * @param rank one more than the number of methods that are shown to be better, so methods that
   *     the draws cannot tell apart share a rank; empty without a mean
   * @param score the point whose mean is ranked; for a signed metric, that of the magnitudes
   * @param next the comparison with the next ranked method
   * @param ahead whether the lead over that method is established
   */
  public record Place(
      int curve,
      OptionalInt rank,
      Curve.Point score,
      Optional<Curve.Comparison> next,
      boolean ahead) {}
}
