package org.quadbench.statistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.quadbench.report.Curve.Comparison;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Ranking.Place;

/** Orders the methods of one kernel, target and metric, as far as their draws tell them apart. */
public final class Rankings {
  /**
   * One method at one size.
   *
   * @param position of its curve in the report
   * @param nodes equal for methods that have the same nodes
   * @param trials may read them again, so that only two samples need be held at a time
   */
  public record Entrant(int position, String label, String nodes, Supplier<Sample> trials) {

    /** Against another method at the same size. */
    public Comparison against(Entrant other) {
      return Comparisons.of(
          trials.get(), other.trials.get(), other.label, nodes.equals(other.nodes));
    }
  }

  private record Scored(Entrant entrant, Point score) {}

  private record Duel(Comparison comparison, boolean won) {}

  private Rankings() {}

  /** The places at one size, by the mean. A signed metric's entrants have its magnitudes. */
  public static List<Place> of(List<Entrant> entrants) {
    List<Scored> order =
        entrants.stream()
            .map(entrant -> new Scored(entrant, entrant.trials.get().point()))
            .sorted(Comparator.comparingDouble(one -> one.score.mean()))
            .collect(Collectors.toCollection(ArrayList::new));
    long ranked = order.stream().filter(one -> !Double.isNaN(one.score.mean())).count();
    // Noisy means may put a method behind one that it beats in every draw.
    for (int i = 1; i < ranked; i++) {
      for (int j = i; j > 0 && overtakes(order.get(j), order.get(j - 1)); j--) {
        Collections.swap(order, j, j - 1);
      }
    }
    List<Place> places = new ArrayList<>();
    int better = 0;
    for (int i = 0; i < order.size(); i++) {
      Scored own = order.get(i);
      while (i < ranked && better < i - 1 && duel(order.get(better), own).won) {
        better++;
      }
      Optional<Duel> next =
          i + 1 < ranked ? Optional.of(duel(own, order.get(i + 1))) : Optional.empty();
      boolean ahead = next.filter(Duel::won).isPresent();
      OptionalInt rank = i < ranked ? OptionalInt.of(better + 1) : OptionalInt.empty();
      places.add(
          new Place(own.entrant.position, rank, own.score, next.map(Duel::comparison), ahead));
      // Whoever loses to the method just above is behind all before it as well.
      better = ahead ? i + 1 : better;
    }
    return places;
  }

  /** The methods as they come, for a metric that is no error. */
  public static List<Place> unranked(List<Entrant> entrants) {
    List<Place> places = new ArrayList<>();
    for (Entrant one : entrants) {
      Point score = one.trials.get().point();
      places.add(new Place(one.position, OptionalInt.empty(), score, Optional.empty(), false));
    }
    return places;
  }

  /** The largest size at which the most methods are ranked. */
  public static int sizeToQuote(SortedMap<Integer, List<Place>> bySize) {
    ToLongFunction<Integer> ranked =
        n ->
            Objects.requireNonNull(bySize.get(n)).stream()
                .filter(p -> p.rank().isPresent())
                .count();
    return Collections.max(bySize.keySet(), Comparator.comparingLong(ranked).thenComparing(n -> n));
  }

  private static boolean overtakes(Scored behind, Scored ahead) {
    // Winning every draw lowers the plain mean, so it takes companion draws to hide that.
    return behind.score.sampleMean() < ahead.score.sampleMean() && duel(behind, ahead).won;
  }

  private static Duel duel(Scored first, Scored second) {
    Sample a = first.entrant.trials.get();
    Sample b = second.entrant.trials.get();
    boolean paired = first.entrant.nodes.equals(second.entrant.nodes);
    Comparison comparison = Comparisons.of(a, b, second.entrant.label, paired);
    return new Duel(comparison, Comparisons.leads(comparison, a, b));
  }
}
