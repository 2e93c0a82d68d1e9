package org.quadbench.reports.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Naming;

/** The methods that share a kernel, a target and a metric, and so can be compared. */
record Contest(Text title, List<Entrant> entrants) {
  private static final List<String> SHARED = List.of(Facets.METRIC, Facets.KERNEL, Facets.TARGET);

  /** A method and its results. */
  record Entrant(Text name, Curve curve) {
    Optional<Curve.Point> at(int n) {
      return curve.points().stream().filter(point -> point.n() == n).findFirst();
    }
  }

  /** All of a report's, in the order of the suite. */
  static List<Contest> of(Report report) {
    List<Item> items = report.curves().stream().map(curve -> new Item(curve.name(), 0)).toList();
    Naming naming =
        new Naming(items, List.of(Facets.METRIC, Facets.KERNEL, Facets.TARGET, Facets.METHOD));
    Map<List<String>, Contest> contests = new LinkedHashMap<>();
    for (Curve curve : report.curves()) {
      Item item = new Item(curve.name(), 0);
      contests
          .computeIfAbsent(
              naming.key(item, SHARED),
              key -> new Contest(naming.describeFully(item, SHARED), new ArrayList<>()))
          .entrants
          .add(new Entrant(naming.describe(item, List.of(Facets.METHOD)), curve));
    }
    return List.copyOf(contests.values());
  }

  /** The sizes, rising, at which the most entrants have a mean. */
  static List<Integer> commonSizes(List<Entrant> entrants) {
    Map<Integer, Integer> counts = new TreeMap<>();
    for (Entrant entrant : entrants) {
      entrant
          .curve
          .points()
          .forEach(
              point -> counts.merge(point.n(), Double.isNaN(point.mean()) ? 0 : 1, Integer::sum));
    }
    int most = counts.values().stream().max(Integer::compare).orElse(0);
    counts.values().removeIf(count -> count < most);
    return List.copyOf(counts.keySet());
  }
}
