package org.quadbench.reports.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Naming;
import org.quadbench.reports.naming.Vocabulary;

/**
 * The methods that share a kernel, a target and a metric, and so can be compared.
 *
 * @param metric the name of the metric, with what tells it from the report's others
 * @param entrants one for each of the ranking's curves
 */
public record Contest(Text title, Text metric, Ranking ranking, List<Entrant> entrants) {
  private static final List<String> SHARED = List.of(Facets.METRIC, Facets.KERNEL, Facets.TARGET);

  /** A method and its results. */
  public record Entrant(Text name, Curve curve) {}

  /** All of a report's, in the order of the suite, with the labels for LaTeX or the plain ones. */
  public static List<Contest> of(Report report, boolean latex) {
    List<Item> items = Item.all(report);
    List<String> facets = List.of(Facets.METRIC, Facets.KERNEL, Facets.TARGET, Facets.METHOD);
    Naming naming = new Naming(items, facets, new Vocabulary(report, List.of(), latex));
    List<Contest> contests = new ArrayList<>();
    for (Ranking ranking : report.rankings()) {
      List<Entrant> entrants = new ArrayList<>();
      for (int i : ranking.curves()) {
        Text name = naming.describe(items.get(i), List.of(Facets.METHOD));
        entrants.add(new Entrant(name, report.curves().get(i)));
      }
      Item first = items.get(ranking.curves().get(0));
      Text metric = naming.describeFully(first, List.of(Facets.METRIC));
      contests.add(new Contest(naming.describeFully(first, SHARED), metric, ranking, entrants));
    }
    return contests;
  }

  /** Whether there are several methods, of which the first has a mean. */
  public boolean ranked() {
    return ranking.places().size() > 1 && ranking.places().get(0).rank().isPresent();
  }

  /** The method in a place. */
  public Entrant at(Ranking.Place place) {
    return entrants.get(ranking.curves().indexOf(place.curve()));
  }

  /**
   * The method that is shown to be better than all others at a size, which needs all their means.
   */
  public Optional<Entrant> best(int n) {
    List<Ranking.Place> places = ranking.bySize().getOrDefault(n, List.of());
    boolean known =
        places.size() > 1 && places.stream().allMatch(place -> place.rank().isPresent());
    return known && places.stream().skip(1).allMatch(place -> place.rank().orElseThrow() > 1)
        ? Optional.of(at(places.get(0)))
        : Optional.empty();
  }
}
